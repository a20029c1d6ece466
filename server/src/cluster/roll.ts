// Which of the other servers are there, judged from one roll call after another by this server's own clock.

/** A killed server's connection to Redis closes at once. A living one's is back within half a second. */
export const UNPLUGGED_MS = 2000;
/** A machine that loses its power closes nothing, and looks like one that is only slow. */
export const SILENT_MS = 15_000;
/** After Redis returns, a server that we have never heard of has this long to enter its rooms. */
export const SETTLING_MS = 3000;
/** And one that we knew before has this long. */
export const RETURNING_MS = 10_000;

export interface Attendee {
  readonly id: string;
  /** Changes with each of its own roll calls. */
  readonly beat: string;
  readonly isListening: boolean;
}

interface Standing {
  beat: string;
  beatAtMs: number;
  listeningAtMs: number;
  excusedUntilMs: number;
  status: "here" | "doubtful" | "gone";
}

export class Roll {
  /** How many there have been. */
  breaks = 0;
  private readonly others = new Map<string, Standing>();
  private unbrokenSinceMs: number | undefined;
  private hasSettled = false;

  /** Every living server has entered all its rooms. */
  get isComplete(): boolean {
    return this.hasSettled && this.those("doubtful").length === 0;
  }

  /** There has been no roll call since the last break. */
  get isBroken(): boolean {
    return this.unbrokenSinceMs === undefined;
  }

  those(status: Standing["status"]): string[] {
    return [...this.others].flatMap(([id, standing]) => (standing.status === status ? [id] : []));
  }

  statusOf(id: string): Standing["status"] | undefined {
    return this.others.get(id)?.status;
  }

  /** Redis was out of reach or has lost its data, which says nothing against the others. */
  noteBreak(): void {
    this.breaks++;
    this.unbrokenSinceMs = undefined;
    this.hasSettled = false;
  }

  /** Gives those who have just gone. */
  note(attendees: readonly Attendee[], nowMs: number): string[] {
    if (this.isBroken) this.excuseKnown(nowMs + RETURNING_MS);
    this.unbrokenSinceMs ??= nowMs;
    const settlesAtMs = this.unbrokenSinceMs + SETTLING_MS;
    this.hasSettled = nowMs >= settlesAtMs;
    const byId = new Map(attendees.map((attendee) => [attendee.id, attendee]));
    for (const { id, beat } of attendees) {
      if (this.others.has(id)) continue;
      this.others.set(id, {
        beat,
        beatAtMs: nowMs,
        listeningAtMs: nowMs,
        excusedUntilMs: settlesAtMs,
        status: "doubtful",
      });
    }
    const justGone: string[] = [];
    for (const [id, standing] of this.others) {
      const wasGone = standing.status === "gone";
      judge(standing, byId.get(id), nowMs);
      if (standing.status !== "gone") continue;
      if (!wasGone) justGone.push(id);
      if (!byId.has(id)) this.others.delete(id);
    }
    return justGone;
  }

  private excuseKnown(untilMs: number): void {
    for (const standing of this.others.values()) {
      if (standing.status !== "gone") standing.excusedUntilMs = untilMs;
    }
  }
}

function judge(standing: Standing, attendee: Attendee | undefined, nowMs: number): void {
  if (attendee?.isListening) standing.listeningAtMs = nowMs;
  if (attendee?.isListening && attendee.beat !== standing.beat) {
    standing.beat = attendee.beat;
    standing.beatAtMs = nowMs;
    standing.excusedUntilMs = 0;
  }
  const isOverdue = nowMs - standing.listeningAtMs >= UNPLUGGED_MS || nowMs - standing.beatAtMs >= SILENT_MS;
  if (isOverdue) standing.status = nowMs >= standing.excusedUntilMs ? "gone" : "doubtful";
  else standing.status = attendee?.isListening ? "here" : "doubtful";
}
