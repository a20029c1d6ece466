import { TICK_MS } from "../core/time.ts";
import { MAX_LEAD_TICKS } from "./input-buffer.ts";

const WINDOW = 12;
/** With fewer trips than this, none can be told for a freak. */
const ENOUGH_TRIPS = 6;
const MARGIN_TICKS = 1;
/** The share by which the clock may run fast or slow to mend an error, too little to see. */
const SLEW = 0.1;
/** A larger error is jumped. Running late costs corrections, so that is borne less long than running early. */
const MAX_LATE_TICKS = 2;
const MAX_EARLY_TICKS = 8;
/** A trip that no delay can reconcile with the others, by this much, means that one end has stood still. */
const BREAK_TICKS = 3;

/** A message to the server, and its answer. */
interface Trip {
  /** The last tick that the server had played when the message arrived, less the time it was sent, in ticks. */
  readonly offset: number;
  readonly roundTripMs: number;
}

/**
 * The tick that a client shows: far enough ahead of the server that an input for the next one
 * arrives just in time. It learns how far from the server's word on when messages arrived.
 */
export class LeadClock {
  private trips: Trip[] = [];
  private roundTripsMs: number[] = [];
  private offset = 0;
  private slewedAtMs = 0;
  private wantedOffset = 0;
  private serverOffset = 0;

  /** The middle one of the last few. */
  get roundTripMs(): number {
    return this.roundTripsMs.toSorted((a, b) => a - b)[this.roundTripsMs.length >> 1] ?? 0;
  }

  /** How far this clock is ahead of the server's. */
  get leadTicks(): number {
    return this.offset - this.serverOffset;
  }

  get wantsTrips(): boolean {
    return this.trips.length < ENOUGH_TRIPS;
  }

  /** The server's time has begun anew, at `tick`. Until it answers, the last round trips stand in. */
  restart(tick: number, nowMs: number): void {
    const { roundTripMs } = this;
    this.trips = [{ offset: tick - (nowMs - roundTripMs) / TICK_MS, roundTripMs }];
    this.aim();
    this.offset = this.wantedOffset;
    this.slewedAtMs = nowMs;
  }

  /** For a server whose time stands still. */
  takeRoundTrip(roundTripMs: number): void {
    this.roundTripsMs = [...this.roundTripsMs, roundTripMs].slice(-WINDOW);
  }

  /** The server kept the answer for `heldMs`, which is no part of the trip. */
  takeAnswer(tick: number, askedAtMs: number, nowMs: number, heldMs = 0): void {
    const answeredAtMs = Math.max(askedAtMs, nowMs - heldMs);
    const trip = { offset: tick - askedAtMs / TICK_MS, roundTripMs: answeredAtMs - askedAtMs };
    const hasServerStalled = this.trips.every(({ offset }) => trip.offset < offset - BREAK_TICKS);
    const haveWeSlept = this.trips.every(({ offset }) => tick - answeredAtMs / TICK_MS > offset + BREAK_TICKS);
    // The first guess knew no round trip, and would pass for the quickest.
    const isFirst = this.roundTripsMs.length === 0;
    this.takeRoundTrip(trip.roundTripMs);
    this.trips = hasServerStalled || haveWeSlept || isFirst ? [trip] : [...this.trips, trip].slice(-WINDOW);
    this.tickAt(nowMs);
    this.aim();
  }

  /** With its fraction. `nowMs` must not go back. */
  tickAt(nowMs: number): number {
    const error = this.wantedOffset - this.offset;
    const limit = (SLEW * (nowMs - this.slewedAtMs)) / TICK_MS;
    const isJump = error > MAX_LATE_TICKS || error < -MAX_EARLY_TICKS;
    this.offset += isJump ? error : Math.min(Math.max(error, -limit), limit);
    this.slewedAtMs = nowMs;
    return nowMs / TICK_MS + this.offset;
  }

  private aim(): void {
    // One slow trip is a freak, and two are how the network is.
    const slowest = this.trips.map(({ offset }) => offset).sort((a, b) => b - a)[this.wantsTrips ? 0 : 1];
    const quickest = this.trips.reduce((best, trip) => (trip.roundTripMs < best.roundTripMs ? trip : best));
    // On average the server was half-way to its next tick.
    this.serverOffset = quickest.offset + 0.5 - quickest.roundTripMs / 2 / TICK_MS;
    this.wantedOffset = Math.min(slowest + MARGIN_TICKS, this.serverOffset + MAX_LEAD_TICKS);
  }
}
