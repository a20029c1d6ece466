import type { Win } from "./progress.ts";

/** Each is earned on its own, so three rounds may earn one each. */
export interface Star {
  readonly goal: "win" | "par" | "lives";
  readonly isEarned: boolean;
}

/** A cave with no par has only two to give. */
export function starsOf(win: Win | undefined, par: number | undefined): Star[] {
  const isWithinPar = win?.seconds !== undefined && win.seconds <= (par ?? 0);
  return [
    { goal: "win", isEarned: win !== undefined },
    ...(par ? [{ goal: "par", isEarned: isWithinPar } as const] : []),
    { goal: "lives", isEarned: win?.spentNoLife === true },
  ];
}

export function countEarned(stars: readonly Star[]): number {
  return stars.filter(({ isEarned }) => isEarned).length;
}
