import { EMPTY_SEAT } from "#shared/core/input.ts";
import type { CrewEntry } from "#shared/core/replay.ts";
import type { Match } from "#shared/net/match.ts";
import { isHuman, type Member } from "../rooms/member.ts";

/** People may come and go all through a long round. Those after this many go unnamed. */
export const MAX_LOGGED_ARRIVALS = 200;

interface Arrival {
  readonly tick: number;
  readonly seat: number;
  /** Read when the round ends, so a player who is renamed in it has one name. */
  readonly member: Member;
}

/** What a round's record needs and its match does not know: who played, and who could see it. */
export class Logbook {
  hadBots = false;
  /** At any time in the round. */
  wasHidden = false;
  private decidedTick: number | undefined;
  private readonly arrivals: Arrival[] = [];
  /** A bit for each. */
  private takenSeats = 0;

  constructor(
    readonly match: Match,
    readonly levelId: string,
  ) {
    this.noteTick();
  }

  /** Leaving early makes no team smaller, and coming once all is decided makes none larger. */
  get teamSize(): number {
    return this.takenSeats.toString(2).replaceAll("0", "").length;
  }

  get crew(): CrewEntry[] {
    return this.arrivals.map(({ tick, seat, member }) => ({ tick, seat, name: member.name, bot: !isHuman(member) }));
  }

  get owners(): string[] {
    return [...new Set(this.arrivals.flatMap(({ member }) => member.owner ?? []))];
  }

  /** A cave is won at the first exit, however long the others take to follow. */
  get ticks(): number {
    return this.decidedTick ?? this.match.state.tick;
  }

  /** `members` are about to play a tick. */
  noteTeam(members: readonly Member[]): void {
    const { tick } = this.match.state;
    for (const member of members) {
      const { seat } = member;
      const isNew = this.arrivals.findLast((arrival) => arrival.seat === seat)?.member !== member;
      if (isNew && this.arrivals.length < MAX_LOGGED_ARRIVALS) {
        this.arrivals.push({ tick: tick === 0 ? 0 : tick + 1, seat, member });
      }
      this.hadBots ||= this.decidedTick === undefined && !isHuman(member);
    }
  }

  noteTick(): void {
    if (this.decidedTick !== undefined) return;
    const { game, state, inputs } = this.match;
    for (let seat = 0; seat < inputs.length; seat++) if (inputs[seat] !== EMPTY_SEAT) this.takenSeats |= 1 << seat;
    if (game.outcome(state) !== "playing") this.decidedTick = state.tick;
  }
}
