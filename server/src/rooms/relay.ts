// What a player does that others hear of without waiting for a frame.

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
    const letter = { type: ServerMessage.signal, bytes: encodeSignal(seat, signal) };
    this.feed.forEachViewer((viewer) => viewer.send(letter));
  }

  /**
   * Tells teammates of an input that will be played on `tick`: those nearby at once, and the rest with
   * their next message. Repeats are no news. So that a flood is not multiplied, only the first of a tick is hurried.
   */
  tipOff(member: Member, input: InputMessage, tick: number): void {
    const { game, state } = this.rounds.match;
    if (input.serial === member.tippedSerial) return;
    const isFirst = state.tick !== member.tippedAtTick;
    member.tippedSerial = input.serial;
    member.tippedAtTick = state.tick;
    const { seat } = member;
    const bytes = encodeTipOff({ held: input.held, pressed: input.pressed, seat, tick });
    const letter = { type: ServerMessage.tipOff, bytes, tick, wrapped: undefined };
    for (const other of this.roster.members) {
      const viewer = other === member ? undefined : this.feed.viewerAt(other.socketId);
      if (viewer?.status !== "current") continue;
      if (isFirst && game.areNear(state, seat, other.seat)) viewer.send(letter);
      else viewer.hold(letter);
    }
  }
}
