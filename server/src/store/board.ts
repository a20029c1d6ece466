import { createHash } from "node:crypto";
import type { Level } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";

const known = new WeakMap<Level, string>();

/** Names the records of a level as it is now, one table for each team size. A change to it or its rules starts new ones. */
export function boardOf(levelId: string, level: Level): string {
  const { id, rulesVersion } = gameOf(level);
  const content = known.get(level) ?? hash([id, rulesVersion, level.difficulty, level.text]);
  known.set(level, content);
  return hash([levelId, content]);
}

function hash(parts: readonly (string | number)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}
