import type { Match } from "#shared/net/match.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { NO_RUN, type RunNotice } from "#shared/net/runs.ts";
import type { Gate } from "../rooms/gate.ts";
import type { Roster } from "../rooms/roster.ts";
import type { Venue } from "../rooms/venue.ts";
import { Logbook } from "./logbook.ts";
import { runOf } from "./new-run.ts";

interface LastRun {
  readonly match: Match;
  readonly isHidden?: boolean;
  notice: RunNotice;
  stopWaiting?: () => void;
}

/** Hands each of a room's rounds over to be kept, however it ends, and knows what has become of the last. */
export class RunRecorder {
  private logbook: Logbook | undefined;
  private isTeamNoted = false;
  private last: LastRun | undefined;

  constructor(
    private readonly rounds: Rounds,
    private readonly roster: Roster,
    private readonly gate: Gate,
    private readonly venue: Pick<Venue, "keep" | "onChange">,
  ) {}

  get notice(): RunNotice {
    const { notice = NO_RUN, isHidden } = this.last ?? {};
    // The id is all that guards the replay, and anyone may come into a room that is listed again.
    return isHidden && this.gate.access !== "hidden" ? { ...notice, id: "" } : notice;
  }

  /** Plays one tick of the round. Only those who have a seat for some tick have taken part. */
  playTick(): void {
    const { rounds } = this;
    this.logbook ??= new Logbook(rounds.match, rounds.levelId);
    if (!this.isTeamNoted) this.logbook.noteTeam(this.roster.members);
    this.isTeamNoted = true;
    this.noteAccess();
    rounds.tick();
    this.logbook.noteTick();
  }

  /** Call after any change to the room. */
  follow(): void {
    const { match } = this.rounds;
    this.isTeamNoted = false;
    this.noteAccess();
    if (this.logbook?.match !== match || match.isOver) this.handOver();
    if (this.last?.match !== match) this.remember(undefined);
  }

  /** Keeps the round in hand as far as it has got, for a room that is closing. */
  close(): void {
    this.handOver();
    this.remember(undefined);
  }

  private handOver(): void {
    const { logbook } = this;
    if (!logbook) return;
    this.logbook = undefined;
    const { match } = logbook;
    if (!match.fitsInReplay) {
      this.remember({ match, notice: { ...NO_RUN, status: "tooLong" } });
      return;
    }
    const run = runOf(logbook);
    const { replay: id, players, hidden, unranked = "" } = run.listing;
    const last: LastRun = { match, isHidden: hidden, notice: { ...NO_RUN, status: "saving", unranked } };
    this.remember(last);
    last.stopWaiting = this.venue.keep(run, (ranks) => {
      last.notice = ranks
        ? { status: "saved", id, players, unranked, ...ranks }
        : { ...NO_RUN, status: "unsaved", unranked };
      this.venue.onChange();
    });
  }

  private remember(last: LastRun | undefined): void {
    this.last?.stopWaiting?.();
    this.last = last;
  }

  private noteAccess(): void {
    if (this.logbook && this.gate.access === "hidden") this.logbook.wasHidden = true;
  }
}
