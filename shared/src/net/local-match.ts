import { type Buttons, MAX_SEATS } from "../core/input.ts";
import { MAX_CATCH_UP_TICKS, TICK_MS } from "../core/time.ts";
import type { Rounds } from "./rounds.ts";
import { fitsIn, type Signal, SignalLimit } from "./signals.ts";
import { Watchers } from "./watcher.ts";

/** Rounds that are run on the spot, by the same Match as a server's. Whoever drives it hands it the time. */
export class LocalMatch {
  readonly watchers = new Watchers();
  private readonly held = new Uint8Array(MAX_SEATS);
  private readonly signalLimits = Array.from({ length: MAX_SEATS }, () => new SignalLimit());
  private dueAtMs = -Infinity;

  constructor(readonly rounds: Rounds) {}

  press(seat: number, buttons: Buttons, nowMs: number): void {
    this.update(nowMs);
    this.held[seat] = buttons.held;
    this.rounds.receive(seat, { ...buttons, tick: this.rounds.clockTick + 1 });
    this.watchers.onButtons(seat, buttons);
  }

  signal(seat: number, signal: Signal, nowMs: number): void {
    if (fitsIn(this.rounds.match.state, signal) && this.signalLimits[seat].take(nowMs))
      this.watchers.onSignal(seat, signal);
  }

  /** Call before every drawing. */
  update(nowMs: number): void {
    const { rounds } = this;
    if (!rounds.needsTicks || nowMs - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.dueAtMs = nowMs;
    for (; rounds.needsTicks && this.dueAtMs <= nowMs; this.dueAtMs += TICK_MS) {
      // Silence would count as a release.
      for (const seat of rounds.match.seats) {
        rounds.receive(seat, { held: this.held[seat], pressed: 0, tick: rounds.clockTick + 1 });
      }
      const isPlayed = rounds.phase === "playing";
      rounds.tick();
      if (isPlayed) this.watchers.tell(rounds.match.events, nowMs - this.dueAtMs);
    }
  }

  /** Plays one step of a paused round, in which `pressed` is the seat's move. */
  step(seat: number, pressed: number): void {
    const { rounds } = this;
    const { match } = rounds;
    const steps = match.game.steps(match.state);
    if (rounds.phase !== "paused" || rounds.needsTicks) return;
    match.receive(seat, { held: 0, pressed, tick: match.state.tick + 1 });
    while (match.game.steps(match.state) === steps && !match.isOver) {
      rounds.playTick();
      this.watchers.tell(match.events, 0);
    }
  }
}
