import type { ComponentType, JSX } from "preact";
import type { LatePage, Page } from "../address.ts";
import { useLate } from "../late.ts";
import { LoadFailurePage } from "./parts/load-failure.tsx";
import { Waiting } from "./parts/waiting.tsx";

const SCREENS: Readonly<Record<LatePage["kind"], () => Promise<ComponentType>>> = {
  replay: async () => (await import("./replay/replay-page.tsx")).ReplayPage,
  tv: async () => (await import("./tv/tv-page.tsx")).TvPage,
  records: async () => (await import("./records/records-page.tsx")).RecordsPage,
  runs: async () => (await import("./records/runs-page.tsx")).RunsPage,
  edit: async () => (await import("../editor/editor-page.tsx")).EditorPage,
  gallery: async () => (await import("./gallery/gallery-page.tsx")).GalleryPage,
  cave: async () => (await import("./gallery/cave-page.tsx")).CavePage,
  admin: async () => (await import("./admin/admin-page.tsx")).AdminPage,
};

export function isLate(page: Page): page is LatePage {
  return Object.hasOwn(SCREENS, page.kind);
}

export function LateScreen({ page }: { page: LatePage }): JSX.Element {
  const Screen = useLate(SCREENS[page.kind]);
  if (Screen === "failed") return <LoadFailurePage />;
  return Screen ? <Screen /> : <Waiting />;
}
