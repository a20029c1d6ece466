import type { Buttons } from "#shared/core/input.ts";
import { columnOf, rowOf } from "#shared/core/state.ts";
import { RateLimit } from "#shared/net/rate-limit.ts";
import { type Emote, type Ping, SIGNAL_BURST, SIGNAL_REFILL_MS, type Signal } from "#shared/net/signals.ts";
import type { Sender } from "../../../input/signal-controls.ts";
import type { RoomSource } from "../../../sources/source.ts";
import { contains, type Point } from "../../../views/geometry.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";

/** A little slower than the room's limit, so that what is let through here still is after an uneven trip. */
const REFILL_MS = 1.1 * SIGNAL_REFILL_MS;
const COOL_DOWN_MS = REFILL_MS;

/** Takes the buttons and signals of one player at this screen to the room. */
export class RoomSender implements Sender {
  private readonly limit = new RateLimit(SIGNAL_BURST, REFILL_MS);
  private refusedAtMs = -Infinity;

  constructor(
    private readonly source: RoomSource,
    private readonly rank: number,
    private readonly view: Pick<SignalView, "shows" | "geography">,
  ) {}

  press(buttons: Buttons): void {
    this.source.press(this.rank, buttons);
  }

  ping(kind: Ping["kind"], { x, y }: Point): void {
    const { state } = this.source;
    if (state) this.send({ type: "ping", kind, at: y * state.width + x });
  }

  emote(kind: Emote["kind"]): void {
    this.send({ type: "emote", kind });
  }

  ownCell(): Point {
    const { state, own } = this.source;
    const player = own.at(this.rank);
    if (!state || !player) return { x: 0, y: 0 };
    const at = this.view.geography.cellOfSeat(state, player.seat);
    return { x: columnOf(state, at), y: rowOf(state, at) };
  }

  canMark(cell: Point): boolean {
    const { state } = this.source;
    return state !== undefined && this.view.shows(cell) && contains(this.view.geography.playfieldOf(state), cell);
  }

  /** A signal has just been held back, and the player should be told why. */
  isCoolingDown(nowMs: number): boolean {
    return nowMs < this.refusedAtMs + COOL_DOWN_MS;
  }

  private send(signal: Signal): void {
    const nowMs = performance.now();
    const isAllowed = this.limit.take(nowMs);
    this.refusedAtMs = isAllowed ? -Infinity : nowMs;
    if (isAllowed) this.source.command(this.rank, signal);
  }
}
