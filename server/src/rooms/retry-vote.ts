import type { Match } from "#shared/net/match.ts";
import { votesNeeded } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { isHuman, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";

/** Starts the cave again once most of the humans who are attending want to. */
export class RetryVote {
  /** What the votes were cast on. */
  private ballot: { readonly match: Match; readonly isOver: boolean } | undefined;

  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
  ) {}

  cast(member: Member, wantsRetry: boolean): void {
    const { phase, match } = this.rounds;
    if (phase === "lobby" || !isHuman(member)) return;
    member.wantsRetry = wantsRetry;
    this.ballot = { match, isOver: match.isOver };
  }

  /** Call after any change: one who leaves can tip the count, and votes end with their round. */
  count(): void {
    const { ballot, rounds, roster } = this;
    if (!ballot) return;
    if (ballot.match === rounds.match && ballot.isOver === rounds.match.isOver) {
      const voters = roster.attendingHumans;
      if (voters.filter(({ wantsRetry }) => wantsRetry).length < votesNeeded(voters.length)) return;
      rounds.start();
    }
    this.ballot = undefined;
    for (const member of roster.members) member.wantsRetry = false;
  }
}
