import type { Events } from "../core/events.ts";
import type { Buttons } from "../core/input.ts";
import type { State } from "../core/state.ts";
import type { Signal } from "./signals.ts";

/** Whoever turns a round into pictures or sound. It need not know whether the round is predicted. */
export interface Watcher {
  /** The state on show has moved on by a tick that fell due `ageMs` ago. For what glides. */
  onTick?(events: Events, ageMs: number): void;
  /** Once for each event, however often its tick is run, and not at all if it is long past. For effects. */
  onEvent?(kind: number, at: number, detail: number): void;
  /** The state on show was wrong, and has been put right. `before` holds only during the call. */
  onCorrection?(before: State): void;
  /** A player's buttons, as soon as they are known: our own at the key press. */
  onButtons?(seat: number, buttons: Buttons): void;
  /** A ping or an emote, our own too, once the room has let it through. */
  onSignal?(seat: number, signal: Signal): void;
}

/** Passes each call on to any number of watchers. */
export class Watchers implements Required<Watcher> {
  private readonly all = new Set<Watcher>();

  /** Gives a way to stop. */
  add(watcher: Watcher): () => void {
    this.all.add(watcher);
    return () => void this.all.delete(watcher);
  }

  /** A tick that was played here and for good, and each of its events. */
  tell(events: Events, ageMs: number): void {
    this.onTick(events, ageMs);
    events.forEach((kind, at, detail) => {
      this.onEvent(kind, at, detail);
    });
  }

  onTick(events: Events, ageMs: number): void {
    for (const watcher of this.all) watcher.onTick?.(events, ageMs);
  }

  onEvent(kind: number, at: number, detail: number): void {
    for (const watcher of this.all) watcher.onEvent?.(kind, at, detail);
  }

  onCorrection(before: State): void {
    for (const watcher of this.all) watcher.onCorrection?.(before);
  }

  onButtons(seat: number, buttons: Buttons): void {
    for (const watcher of this.all) watcher.onButtons?.(seat, buttons);
  }

  onSignal(seat: number, signal: Signal): void {
    for (const watcher of this.all) watcher.onSignal?.(seat, signal);
  }
}
