// The only part of watching that is in the first load.

import type { ComponentChild, JSX } from "preact";
import { useLate } from "../../late.ts";
import type { RoomSource } from "../../sources/source.ts";
import { LoadFailurePage } from "../parts/load-failure.tsx";
import { Waiting } from "../parts/waiting.tsx";
import type { Room } from "../room/room.ts";
import { watchOptionsOf } from "./options.ts";

export function loadWatching(): Promise<typeof import("./watch-page.tsx")> {
  return import("./watch-page.tsx");
}

export function LateWatchPage(props: { source: RoomSource; id: string }): JSX.Element {
  const watching = useLate(loadWatching);
  if (watching === "failed") return <LoadFailurePage />;
  if (watching) return <watching.WatchPage {...props} />;
  return watchOptionsOf(location.search).isBare ? <main /> : <Waiting />;
}

/** For a player with no seat. The `children` stand in until it is here. */
export function LateWatchScreen({ room, children }: { room: Room; children: ComponentChild }): ComponentChild {
  const watching = useLate(loadWatching);
  return watching && watching !== "failed" ? <watching.WatchScreen room={room} /> : children;
}
