// A player's choices, which the browser remembers.

import { readJson, writeJson } from "./storage.ts";

const KEY = "cavemates.settings";

export interface Settings {
  /** Both from 0 to 1. */
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly isMuted: boolean;
  /** Asks for less motion even where the system does not. */
  readonly isCalm: boolean;
}

const DEFAULTS: Settings = { effectsVolume: 0.8, musicVolume: 0.5, isMuted: false, isCalm: false };

const listeners = new Set<() => void>();
const systemCalm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
let current: Settings = { ...DEFAULTS, ...readJson(KEY) };

export function settings(): Settings {
  return current;
}

export function changeSettings(change: Partial<Settings>): void {
  current = { ...current, ...change };
  writeJson(KEY, current);
  for (const listener of listeners) listener();
}

/** Gives a way to stop. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether to do without shake, flying bits and motion that is only decoration. */
export function wantsCalm(): boolean {
  return current.isCalm || (systemCalm?.matches ?? false);
}
