import type { Kit } from "./games/kit.ts";
import type { Win } from "./progress.ts";

/** Each is earned on its own, so three rounds may earn one each. */
export interface Star {
  readonly goal: "win" | "par" | "lives";
  readonly isEarned: boolean;
}

/** What decides which stars a level has to give. */
export interface Stakes {
  readonly par: number | undefined;
  readonly hasLives: boolean;
  readonly isEndless?: boolean;
}

export function stakesOf(kit: Kit, { par, quota }: { par?: number; quota: number }): Stakes {
  return { par, hasLives: kit.result.livesSpent !== undefined, isEndless: kit.isEndless?.(quota) };
}

export function starsOf(win: Win | undefined, { par, hasLives, isEndless }: Stakes): Star[] {
  if (isEndless) return [];
  const stars: Star[] = [{ goal: "win", isEarned: win !== undefined }];
  if (par) stars.push({ goal: "par", isEarned: win?.seconds !== undefined && win.seconds <= par });
  if (hasLives) stars.push({ goal: "lives", isEarned: win?.spentNoLife === true });
  return stars;
}

export function countEarned(stars: readonly Star[]): number {
  return stars.filter(({ isEarned }) => isEarned).length;
}
