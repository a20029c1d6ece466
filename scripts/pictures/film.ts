import type { Browser } from "playwright-core";
import { HeldRoom } from "./held-room.ts";
import type { HeldServer } from "./held-server.ts";
import { FILMED } from "./scenes.ts";

/** About as wide as a README is shown. */
export const FILM_SIZE = { width: 832, height: 528 };
/** Long enough to read the result. */
const ENDING_MS = 3000;

/** Each frame of the first player's page, as a JPEG, from the start of the round to its result. */
export async function filmRound(browser: Browser, server: HeldServer): Promise<Buffer[]> {
  const frames: Buffer[] = [];
  const room = await HeldRoom.start(browser, server, FILMED, FILM_SIZE);
  room.onFrame = async (): Promise<void> =>
    void frames.push(await room.leader.screenshot({ type: "jpeg", quality: 98 }));
  await room.playMoves();
  const { outcome, players, grid } = await room.runUntil("the round to end", ({ phase }) => phase === "ended");
  if (outcome !== "won" || players.some(({ state }) => state !== "out")) {
    throw new Error(`the round was not won by the whole team. It ended so:\n${grid.join("\n")}`);
  }
  await room.runFor(ENDING_MS);
  await room.close();
  return frames;
}
