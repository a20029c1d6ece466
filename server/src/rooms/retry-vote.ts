import type { Match } from "#shared/net/match.ts";
import { votesNeeded } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { isHuman, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";

/** Starts the level again once most of the humans who are playing want to. The line has no say: it would gain by it. */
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
    if (this.hasMajority) this.rounds.start();
  }

  /**
   * Call after any change. Votes end with their round. They also lapse when they become a majority only
   * because others have gone, or a teammate's reload could wipe out a round that has since gone well.
   */
  dropIfStale(): void {
    const { ballot, rounds } = this;
    if (!ballot || (ballot.match === rounds.match && ballot.isOver === rounds.match.isOver && !this.hasMajority))
      return;
    this.ballot = undefined;
    for (const member of this.roster.members) member.wantsRetry = false;
  }

  private get hasMajority(): boolean {
    const voters = this.roster.attendingHumans.filter((member) => this.roster.isSeated(member));
    return voters.filter(({ wantsRetry }) => wantsRetry).length >= votesNeeded(voters.length);
  }
}
