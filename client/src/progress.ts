// Which levels have been won in this browser, and how well.

import { generatedKindOf } from "#shared/games/cave/generator/ids.ts";
import { GAME_IDS } from "./games/ids.ts";
import { readJson, writeJson } from "./storage.ts";

const KEY = "cavemates.progress";
const SHIPPED_NUMBER = new RegExp(`^(${GAME_IDS.join("|")})/\\d\\d-`);
/** Of the endless caves, and of the daily ones. There is no end to either, so the oldest are forgotten. */
export const MAX_GENERATED_WINS = 30;

/** One win, or the best of several, in which each part may be from another. In an endless level, any round counts. */
export interface Win {
  readonly score: number;
  /** Missing from what an earlier version stored. */
  readonly seconds?: number;
  readonly spentNoLife: boolean;
}

/** By level id. */
export interface Progress {
  get(levelId: string): Win | undefined;
}

/** Read it afresh each time, since another tab may have won one. */
export function readProgress(): Progress {
  const wins = new Map<string, Win>();
  for (const [id, stored] of Object.entries(readJson(KEY))) {
    const win = winFrom(Object(stored));
    if (win) wins.set(withoutNumber(id), bestOf(win, wins.get(withoutNumber(id))));
  }
  return { get: (id) => wins.get(withoutNumber(id)) };
}

/** Gives the best of the wins before it. */
export function recordWin(levelId: string, win: Win): Win | undefined {
  const before = readProgress().get(levelId);
  const kind = generatedKindOf(levelId);
  const others = Object.entries(readJson(KEY)).filter(([id]) => id !== levelId);
  const forgotten = others.filter(([id]) => kind && generatedKindOf(id) === kind).slice(0, 1 - MAX_GENERATED_WINS);
  const kept = others.filter((entry) => !forgotten.includes(entry));
  writeJson(KEY, Object.fromEntries([...kept, [levelId, bestOf(win, before)]]));
  return before;
}

function winFrom({ score, seconds, spentNoLife }: Record<string, unknown>): Win | undefined {
  if (!isAmount(score)) return undefined;
  return { score, seconds: isAmount(seconds) ? seconds : undefined, spentNoLife: spentNoLife === true };
}

function isAmount(value: unknown): value is number {
  return Number.isFinite(value);
}

function bestOf(win: Win, other = win): Win {
  const times = [win.seconds, other.seconds].filter(isAmount);
  return {
    score: Math.max(win.score, other.score),
    seconds: times.length > 0 ? Math.min(...times) : undefined,
    spentNoLife: win.spentNoLife || other.spentNoLife,
  };
}

/** A shipped level's number changes when others are put before it, and its wins must go with it. */
function withoutNumber(levelId: string): string {
  return levelId.replace(SHIPPED_NUMBER, "$1/#-");
}
