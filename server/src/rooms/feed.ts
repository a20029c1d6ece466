import { FrameEncoder } from "#shared/core/frame.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { Match } from "#shared/net/match.ts";
import { encodeRound, encodeTime, type InputMessage, type ServerTime, UNASKED } from "#shared/net/messages.ts";
import { ServerMessage } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";
import { type Circular, type Outlet, Viewer } from "./viewer.ts";

export const MAX_BACKLOG_BYTES = 64 * 1024;
/** Longer than a client takes to say what it has seen. */
const LAG_CHECK_TICKS = 2 * TICKS_PER_SECOND;
/** However slow a game's steps are, whatever has changed is sent after this long. */
export const MAX_UNFRAMED_TICKS = 6;
/** Counted from the last frame. In a cave that is half-way to the next step, just in time to predict it. */
const RELEASE_EVERY_TICKS = 2;

type Played = Pick<Rounds, "match" | "clockTick" | "needsTicks">;

/**
 * Keeps every viewer's copy of the round up to date: a snapshot first, then frames, and the time
 * when it starts, stops or is asked for. A viewer that falls behind is skipped, and starts over.
 */
export class Feed<Socket extends { readonly sessionId: string }> {
  private readonly viewers = new Map<string, Viewer<Socket>>();
  private match: Match;
  private encoder: FrameEncoder;
  /** Viewers have been told of every change up to here. */
  private encodedTick: number;
  private checkedTick: number;
  private wasRunning = false;
  /** Of `encodedTick`, kept for whoever else arrives before the next. */
  private snapshot: Circular | undefined;
  private snapshotBytes = 0;
  private isAnyoneWaiting = false;

  constructor(
    private readonly outlet: Outlet<Socket>,
    private readonly rounds: Played,
  ) {
    this.match = rounds.match;
    this.encoder = new FrameEncoder(rounds.match);
    this.encodedTick = this.checkedTick = rounds.match.state.tick;
  }

  /** A socket is fed from its first message on: only then is its client known to be listening. */
  hear(socket: Socket, { asks, seenBytes }: Pick<InputMessage, "asks" | "seenBytes">): void {
    const viewer = this.viewers.get(socket.sessionId) ?? this.add(socket);
    viewer.seenBytes = seenBytes;
    if (viewer.status === "skipped" && seenBytes >= viewer.sentBytes) {
      this.startOver(viewer);
      this.flush();
    }
    if (asks === UNASKED || viewer.status !== "current") return;
    viewer.holdAnswer(this.time(asks));
    // No tick is coming to take it along, or none for a while in a countdown.
    if (!this.rounds.needsTicks || this.rounds.clockTick < this.match.state.tick) viewer.release();
  }

  viewerAt(socketId: string): Viewer<Socket> | undefined {
    return this.viewers.get(socketId);
  }

  /** Calls `visit` for each viewer that is up to date. */
  forEachViewer(visit: (viewer: Viewer<Socket>) => void): void {
    for (const viewer of this.viewers.values()) if (viewer.status === "current") visit(viewer);
  }

  /** Starts those that `isConcerned` picks over from a snapshot, at the next flush. */
  resend(isConcerned: (socket: Socket) => boolean): void {
    this.forEachViewer((viewer) => isConcerned(viewer.socket) && this.startOver(viewer));
  }

  remove(socket: Socket): void {
    this.viewers.delete(socket.sessionId);
  }

  /** Call after every tick. One that has only taken note of the inputs gets no frame: players have been tipped off. */
  followTick(): void {
    const { game, state } = this.match;
    const unframedTicks = state.tick - this.encodedTick;
    const canWait =
      unframedTicks > 0 &&
      unframedTicks < MAX_UNFRAMED_TICKS &&
      this.rounds.match === this.match &&
      !this.isAnyoneWaiting;
    if (canWait && game.isBetweenSteps?.(state)) this.encoder.skipTick();
    else this.flush();
    const isFramed = state.tick === this.encodedTick;
    if (!isFramed && unframedTicks % RELEASE_EVERY_TICKS !== 0) return;
    // An answer alone can wait for the next frame's tick.
    for (const viewer of this.viewers.values()) if (isFramed || viewer.holdsRiders) viewer.release();
  }

  /** Sends what is due. Call after whatever else changes the round. */
  flush(): void {
    this.flushFrames();
    if (this.isAnyoneWaiting) this.sendSnapshots();
  }

  /** Sends all that is due but snapshots. */
  flushFrames(): void {
    if (this.rounds.match !== this.match) this.followNewMatch();
    if (this.encodedTick !== this.match.state.tick) this.sendFrame();
    if (this.wasRunning !== this.rounds.needsTicks) this.sendTime();
  }

  private add(socket: Socket): Viewer<Socket> {
    const viewer = new Viewer(socket, this.outlet);
    this.viewers.set(socket.sessionId, viewer);
    return viewer;
  }

  private followNewMatch(): void {
    this.match = this.rounds.match;
    this.encoder = new FrameEncoder(this.match);
    this.encodedTick = this.checkedTick = this.match.state.tick;
    this.snapshot = undefined;
    this.resend(() => true);
  }

  private startOver(viewer: Viewer<Socket>): void {
    viewer.fallBack("new");
    this.isAnyoneWaiting = true;
  }

  private sendFrame(): void {
    this.encodedTick = this.match.state.tick;
    this.snapshot = undefined;
    if (this.encodedTick - this.checkedTick >= LAG_CHECK_TICKS) this.skipLaggards();
    const bytes = this.encoder.nextFrame();
    if (!bytes) return;
    const frame: Circular = { type: ServerMessage.frame, bytes, wrapped: undefined };
    for (const viewer of this.viewers.values()) {
      if (viewer.status !== "current") continue;
      viewer.send(frame, this.encodedTick);
      viewer.sentBytes += bytes.length;
      if (this.outlet.backlogBytes(viewer.socket) > MAX_BACKLOG_BYTES + this.snapshotBytes) viewer.fallBack("skipped");
    }
  }

  /**
   * The system and the network hold minutes of frames before a socket shows any backlog, so this
   * goes by the client's word. Skipping pays once its overdue frames outweigh a snapshot.
   */
  private skipLaggards(): void {
    this.checkedTick = this.encodedTick;
    for (const viewer of this.viewers.values()) {
      if (viewer.sentBytesAtCheck - viewer.seenBytes > this.snapshotBytes) viewer.fallBack("skipped");
      viewer.sentBytesAtCheck = viewer.sentBytes;
    }
  }

  private sendTime(): void {
    this.wasRunning = this.rounds.needsTicks;
    const time = this.timeMessage();
    this.forEachViewer((viewer) => viewer.send(time));
  }

  private sendSnapshots(): void {
    const time = this.timeMessage();
    this.isAnyoneWaiting = false;
    for (const viewer of this.viewers.values()) {
      if (viewer.status !== "new") continue;
      if (this.outlet.backlogBytes(viewer.socket) > 0) {
        this.isAnyoneWaiting = true;
        continue;
      }
      this.snapshot ??= this.snapshotMessage();
      viewer.send(this.snapshot);
      viewer.send(time);
      viewer.status = "current";
    }
  }

  private snapshotMessage(): Circular {
    const bytes = encodeRound(this.match.game.id, this.match);
    this.snapshotBytes = bytes.length;
    this.encoder.noteSnapshot();
    return { type: ServerMessage.snapshot, bytes };
  }

  private timeMessage(): Circular {
    return { type: ServerMessage.time, bytes: encodeTime(this.time(UNASKED), 0) };
  }

  private time(answers: number): ServerTime {
    const { clockTick: tick, needsTicks: isRunning } = this.rounds;
    return { answers, tick, isRunning, unframedTicks: this.match.state.tick - this.encodedTick };
  }
}
