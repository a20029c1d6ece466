// What a player does that others hear of at once, without waiting for a frame.

import { encodeSignal, encodeTipOff, type InputMessage } from "#shared/net/messages.ts";
import { ServerMessage } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { fitsIn, type Signal } from "#shared/net/signals.ts";
import type { Feed } from "./feed.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";

export class Relay<Socket extends { readonly sessionId: string }> {
  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly feed: Feed<Socket>,
  ) {}

  signal({ seat, signalLimit }: Member, signal: Signal, nowMs: number): void {
    if (!fitsIn(this.rounds.match.state, signal) || !signalLimit.take(nowMs)) return;
    this.feed.passOn(ServerMessage.signal, encodeSignal(seat, signal), () => true);
  }

  /** Repeats are no news, and one a tick keeps a flood from being multiplied. */
  tipOffNeighbours(member: Member, input: InputMessage): void {
    const { game, state } = this.rounds.match;
    const { seat, tippedOff } = member;
    if (input.serial === tippedOff?.serial || state.tick === tippedOff?.atTick) return;
    member.tippedOff = { serial: input.serial, atTick: state.tick };
    const near = this.roster.members.filter((other) => other !== member && game.areNear(state, seat, other.seat));
    if (near.length === 0) return;
    const isNear = ({ sessionId }: Socket): boolean => near.some(({ socketId }) => socketId === sessionId);
    this.feed.passOn(ServerMessage.tipOff, encodeTipOff({ ...input, seat }), isNear);
  }
}
