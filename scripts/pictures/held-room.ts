// A real room with a page for each player, in which time passes a frame at a time.

import type { Browser, Page, ViewportSize } from "playwright-core";
import type { RoomReport } from "../../server/src/rooms/report.ts";
import { advancePage, FRAME_MS, openHeldPage } from "./held-page.ts";
import type { HeldServer } from "./held-server.ts";
import { type Scene, TICKS_PER_STEP } from "./scenes.ts";

/** Nobody sees the teammates' pages, and a small one is quick to draw. */
const TEAMMATE_WINDOW = { width: 320, height: 240 };
/** In the game's time, which never passes faster than real time. */
const PATIENCE_MS = 15_000;
const ARROWS: Readonly<Record<string, string>> = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };

export class HeldRoom {
  onFrame: (() => Promise<void>) | undefined;
  /** By seat. */
  private readonly pages: Page[] = [];

  private constructor(
    private readonly server: HeldServer,
    private readonly scene: Scene,
    private readonly id: string,
  ) {}

  /** Seats the players, and runs to the end of the countdown. */
  static async start(browser: Browser, server: HeldServer, scene: Scene, window: ViewportSize): Promise<HeldRoom> {
    const { id, playUrl } = await server.api<{ id: string; playUrl: string }>("rooms", { level: scene.levelId });
    const room = new HeldRoom(server, scene, id);
    for (const seat of scene.moves.keys()) {
      room.pages.push(await openHeldPage(browser, playUrl, seat === 0 ? window : TEAMMATE_WINDOW));
      await room.runUntil("a player to join", ({ players }) => players[seat]?.connected);
    }
    await room.leader.keyboard.press("Space");
    await room.runUntil("Space to start the round", ({ phase }) => phase === "playing");
    return room;
  }

  get leader(): Page {
    return this.pages[0];
  }

  async playMoves(): Promise<void> {
    const { moves } = this.scene;
    for (let step = 0; moves.some(({ length }) => step < length); step++) {
      // Pressed as a step begins, a key reaches the server well before the step is played.
      await this.runUntil("a step", ({ tick, phase }) => tick >= step * TICKS_PER_STEP || phase === "ended");
      for (const [seat, page] of this.pages.entries()) {
        const arrow = ARROWS[moves[seat][step]];
        if (arrow) await page.keyboard.press(arrow);
      }
    }
  }

  async runUntil(awaited: string, isMet: (report: RoomReport) => boolean): Promise<RoomReport> {
    for (let waitedMs = 0; ; waitedMs += FRAME_MS) {
      const report = await this.server.api<RoomReport>(`rooms/${this.id}`);
      if (isMet(report)) return report;
      if (waitedMs > PATIENCE_MS) throw new Error(`waited in vain for ${awaited}:\n${report.grid.join("\n")}`);
      await this.runFor(FRAME_MS);
    }
  }

  async runFor(durationMs: number): Promise<void> {
    for (let passedMs = 0; passedMs < durationMs; passedMs += FRAME_MS) {
      await this.server.advance(FRAME_MS);
      await Promise.all(this.pages.map(advancePage));
      await this.onFrame?.();
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.pages.map((page) => page.close()));
  }
}
