// Which page of the gallery is shown. The page's address says it in the words of GET /api/caves.

import { MAX_SEATS } from "#shared/core/input.ts";
import { GALLERY_ORDERS, type GalleryPage, MAX_GALLERY_PAGE, PUBLISHED_GAMES } from "#shared/net/caves.ts";
import { api } from "../../api.ts";
import { fetchOwnCaves } from "./own-caves.ts";

export const ORDERS = [...GALLERY_ORDERS, "mine"] as const;

export interface Browsing {
  readonly order: (typeof ORDERS)[number];
  readonly game?: string;
  readonly players?: number;
  readonly page: number;
}

export function browsingIn(query: URLSearchParams): Browsing {
  const countOf = (name: string, most: number): number | undefined => {
    const count = Number(query.get(name));
    return Number.isInteger(count) && count >= 1 && count <= most ? count : undefined;
  };
  return {
    order: ORDERS.find((order) => order === query.get("order")) ?? "new",
    game: PUBLISHED_GAMES.find((game) => game === query.get("game")),
    players: countOf("players", MAX_SEATS),
    page: countOf("page", MAX_GALLERY_PAGE) ?? 1,
  };
}

export function queryOf(browsing: Browsing): string {
  return new URLSearchParams(Object.entries(browsing).filter(([, value]) => value)).toString();
}

export function fetchPage(browsing: Browsing): Promise<GalleryPage> {
  return browsing.order === "mine" ? fetchOwnCaves({ page: browsing.page }) : api(`caves?${queryOf(browsing)}`);
}
