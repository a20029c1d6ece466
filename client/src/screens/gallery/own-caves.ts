import type { GalleryPage } from "#shared/net/caves.ts";
import { api } from "../../api.ts";
import { ownerToken } from "../../owner.ts";

/** Those that this browser has published. */
export function fetchOwnCaves(wanted: { page: number } | { id: string }): Promise<GalleryPage> {
  return api<GalleryPage>("caves/mine", { owner: ownerToken(), ...wanted });
}

export function isOwnCave(id: string): Promise<boolean> {
  return fetchOwnCaves({ id }).then(
    ({ caves }) => caves.length > 0,
    () => false,
  );
}
