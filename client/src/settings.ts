// A player's choices, which the browser remembers.

import { isLanguage, type Language } from "#shared/text/language.ts";
import { GAME_IDS, type GameId, gameIdFrom } from "./games/ids.ts";
import { type KeySets, keySetsFrom } from "./input/key-sets.ts";
import { readJson, writeJson } from "./storage.ts";

const KEY = "cavemates.settings";

export interface Settings {
  /** Both from 0 to 1. */
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly isMuted: boolean;
  /** Asks for less motion even where the system does not. */
  readonly isCalm: boolean;
  /** Without one, the browser's languages decide. */
  readonly language: Language | undefined;
  readonly keys: KeySets;
  /** The one that the home page offers to play. */
  readonly game: GameId;
}

const listeners = new Set<() => void>();
const systemCalm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
let current = settingsFrom(readJson(KEY));

export function settings(): Settings {
  return current;
}

/** Only what changes is written, so that one tab does not undo another's choices. */
export function changeSettings(change: Partial<Settings>): void {
  current = { ...current, ...change };
  writeJson(KEY, { ...readJson(KEY), ...change });
  for (const listener of listeners) listener();
}

/** Gives a way to stop. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether to do without shake, flying bits and motion that is only decoration. */
export function wantsCalm(): boolean {
  return current.isCalm || systemWantsCalm();
}

export function systemWantsCalm(): boolean {
  return systemCalm?.matches ?? false;
}

/** A setting that is missing or makes no sense has its default, and the rest still hold. */
export function settingsFrom(stored: Record<string, unknown>): Settings {
  const volume = (value: unknown, usual: number): number =>
    typeof value === "number" && value >= 0 && value <= 1 ? value : usual;
  return {
    effectsVolume: volume(stored.effectsVolume, 0.8),
    musicVolume: volume(stored.musicVolume, 0.5),
    isMuted: stored.isMuted === true,
    isCalm: stored.isCalm === true,
    language: isLanguage(stored.language) ? stored.language : undefined,
    keys: keySetsFrom(stored.keys),
    game: gameIdFrom(stored.game) ?? GAME_IDS[0],
  };
}
