// Each kit is fetched when it is needed, so that a play link waits for one game only.

import { useEffect } from "preact/hooks";
import type { Engine } from "#shared/core/game.ts";
import { useRedraw } from "../redraw.ts";
import type { Kit } from "./kit.ts";

const LOADERS: Readonly<Record<string, () => Promise<Kit>>> = {
  cave: async () => (await import("./cave/kit.ts")).caveKit,
  maze: async () => (await import("./maze/kit.ts")).mazeKit,
  well: async () => (await import("./well/kit.ts")).wellKit,
};

/** A browser does not ask again for a script that failed, so only a reload mends "failed". */
const kits = new Map<string, Kit | "failed">();

/** Gives nothing if it does not arrive. */
export async function loadKit(gameId: string): Promise<Kit | undefined> {
  const kit = await LOADERS[gameId]?.().catch(() => undefined);
  kits.set(gameId, kit ?? "failed");
  return kit;
}

/** Nothing unless its kit has arrived. */
export function engineAtHand(gameId: string): Engine | undefined {
  const kit = kits.get(gameId);
  return kit === "failed" ? undefined : kit?.engine;
}

/** So that every game can be practised once the server is gone. */
export function loadAllKits(): void {
  for (const gameId of Object.keys(LOADERS)) void loadKit(gameId);
}

/** Nothing while it is on its way. */
export function useKit(gameId: string | undefined): Kit | "failed" | undefined {
  const redraw = useRedraw();
  const kit = gameId === undefined ? undefined : kits.get(gameId);
  useEffect(() => void (gameId !== undefined && !kit && loadKit(gameId).then(redraw)), [gameId]);
  return kit;
}
