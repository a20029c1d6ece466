import type { Catalogue, LevelSet } from "../core/level.ts";
import type { LevelListing } from "./protocol.ts";

/** The catalogue as GET /api/levels gives it. A set takes the id of its first level, since two may share a name. */
export function listLevels(catalogue: Catalogue): LevelListing[] {
  const setIds = new Map<LevelSet, string>();
  return [...catalogue].map(([id, { game, name, author, quota, time, par, chapter, players, harder, set }]) => {
    if (set && !setIds.has(set)) setIds.set(set, id);
    const difficulties = [{ quota, time }, ...harder.map((level) => ({ quota: level.quota, time: level.time }))];
    return {
      id,
      game,
      name,
      author,
      quota,
      time,
      par,
      chapter,
      players,
      difficulties,
      set: set && { id: setIds.get(set) ?? id, ...set },
    };
  });
}
