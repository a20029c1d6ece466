// Which levels have been won in this browser.

import { readJson, writeJson } from "./storage.ts";

const KEY = "cavemates.progress";

/** By level id. Read afresh each time, since another tab may have won one. */
export function bestScores(): ReadonlyMap<string, number> {
  const scores = Object.entries(readJson(KEY)).map(([id, record]) => [id, Object(record).score] as const);
  return new Map(scores.filter(([, score]) => Number.isFinite(score)));
}

/** Says whether it beats an earlier win. */
export function recordWin(levelId: string, score: number): boolean {
  const best = bestScores().get(levelId);
  if (best === undefined || score > best) writeJson(KEY, { ...readJson(KEY), [levelId]: { score } });
  return best !== undefined && score > best;
}
