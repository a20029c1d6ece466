import type { Buttons } from "../core/input.ts";
import { MAX_CATCH_UP_TICKS, TICK_MS } from "../core/time.ts";
import type { Rounds } from "./rounds.ts";
import { Watchers } from "./watcher.ts";

/** One player's rounds, run on the spot by the same Match as a server's. Whoever drives it hands it the time. */
export class LocalMatch {
  readonly watchers = new Watchers();
  readonly seat = 0;
  private held = 0;
  private dueAtMs = -Infinity;

  constructor(readonly rounds: Rounds) {
    rounds.join(this.seat);
  }

  press(buttons: Buttons, nowMs: number): void {
    this.update(nowMs);
    this.held = buttons.held;
    this.rounds.receive(this.seat, { ...buttons, tick: this.rounds.clockTick + 1 });
    this.watchers.onButtons(this.seat, buttons);
  }

  /** Call before every drawing. */
  update(nowMs: number): void {
    const { rounds } = this;
    if (!rounds.needsTicks || nowMs - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.dueAtMs = nowMs;
    for (; rounds.needsTicks && this.dueAtMs <= nowMs; this.dueAtMs += TICK_MS) {
      // Silence would count as a release.
      rounds.receive(this.seat, { held: this.held, pressed: 0, tick: rounds.clockTick + 1 });
      const isPlayed = rounds.phase === "playing";
      rounds.tick();
      if (isPlayed) this.watchers.tell(rounds.match.events, nowMs - this.dueAtMs);
    }
  }

  /** Plays one step of a paused round, in which `pressed` is the move. */
  step(pressed: number): void {
    const { rounds } = this;
    const { match } = rounds;
    const steps = match.game.steps(match.state);
    if (rounds.phase !== "paused" || rounds.needsTicks) return;
    match.receive(this.seat, { held: 0, pressed, tick: match.state.tick + 1 });
    while (match.game.steps(match.state) === steps && !match.isOver) {
      rounds.playTick();
      this.watchers.tell(match.events, 0);
    }
  }
}
