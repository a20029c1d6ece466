import { FrameEncoder } from "#shared/core/frame.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { Match } from "#shared/net/match.ts";
import { encodeRound, encodeTime, type InputMessage, UNASKED } from "#shared/net/messages.ts";
import { ServerMessage } from "#shared/net/protocol.ts";
import type { Rounds } from "#shared/net/rounds.ts";

export const MAX_BACKLOG_BYTES = 64 * 1024;
/** Longer than a client takes to say what it has seen. */
export const LAG_CHECK_TICKS = 2 * TICKS_PER_SECOND;

/** What a feed needs of the room's sockets. */
export interface Outlet<Socket> {
  /** Wraps a message for the wire, once for all who receive it. */
  wrap(type: number, bytes: Uint8Array): Uint8Array;
  send(socket: Socket, message: Uint8Array): void;
  backlogBytes(socket: Socket): number;
}

/** How far one socket has got. The counts are of frames alone. */
interface Viewer {
  /** `skipped` becomes `new` once it has seen all that it was sent, and `new` is due a snapshot. */
  status: "new" | "current" | "skipped";
  sentBytes: number;
  seenBytes: number;
  sentBytesAtCheck: number;
}

type Played = Pick<Rounds, "match" | "clockTick" | "needsTicks">;

/**
 * Keeps every viewer's copy of the round up to date: a snapshot first, then frames, and the time
 * when it starts, stops or is asked for. A viewer that falls behind is skipped, and starts over.
 */
export class Feed<Socket> {
  private readonly viewers = new Map<Socket, Viewer>();
  private match: Match;
  private encoder: FrameEncoder;
  private encodedTick = 0;
  private checkedTick = 0;
  private wasRunning = false;
  /** Of `encodedTick`, kept for whoever else arrives before the next. */
  private snapshot: Uint8Array | undefined;
  private snapshotBytes = 0;
  private isAnyoneWaiting = false;

  constructor(
    private readonly outlet: Outlet<Socket>,
    private readonly rounds: Played,
  ) {
    this.match = rounds.match;
    this.encoder = new FrameEncoder(rounds.match);
    this.encodedTick = rounds.match.state.tick;
  }

  /** A socket is fed from its first message on: only then is its client known to be listening. */
  hear(socket: Socket, { asks, seenBytes }: Pick<InputMessage, "asks" | "seenBytes">): void {
    const viewer = this.viewers.get(socket) ?? { status: "skipped", sentBytes: 0, seenBytes, sentBytesAtCheck: 0 };
    this.viewers.set(socket, viewer);
    viewer.seenBytes = seenBytes;
    if (viewer.status === "skipped" && seenBytes >= viewer.sentBytes) {
      this.startOver(viewer);
      this.flush();
    }
    if (asks !== UNASKED && viewer.status === "current") this.outlet.send(socket, this.timeMessage(asks));
  }

  /** For those of the viewers that are up to date and that `isConcerned` picks. */
  passOn(type: number, bytes: Uint8Array, isConcerned: (socket: Socket) => boolean): void {
    let message: Uint8Array | undefined;
    for (const [socket, { status }] of this.viewers) {
      if (status !== "current" || !isConcerned(socket)) continue;
      message ??= this.outlet.wrap(type, bytes);
      this.outlet.send(socket, message);
    }
  }

  /** Starts those that `isConcerned` picks over from a snapshot, at the next flush. */
  resend(isConcerned: (socket: Socket) => boolean): void {
    for (const [socket, viewer] of this.viewers) {
      if (viewer.status === "current" && isConcerned(socket)) this.startOver(viewer);
    }
  }

  remove(socket: Socket): void {
    this.viewers.delete(socket);
  }

  /** Sends what is due. Call after every tick, and after whatever else changes the round. */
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

  private followNewMatch(): void {
    this.match = this.rounds.match;
    this.encoder = new FrameEncoder(this.match);
    this.encodedTick = this.match.state.tick;
    this.checkedTick = this.match.state.tick;
    this.snapshot = undefined;
    this.resend(() => true);
  }

  private startOver(viewer: Viewer): void {
    viewer.status = "new";
    this.isAnyoneWaiting = true;
  }

  private sendFrame(): void {
    this.encodedTick = this.match.state.tick;
    this.snapshot = undefined;
    if (this.encodedTick - this.checkedTick >= LAG_CHECK_TICKS) this.skipLaggards();
    const frame = this.encoder.nextFrame();
    if (!frame) return;
    const message = this.outlet.wrap(ServerMessage.frame, frame);
    for (const [socket, viewer] of this.viewers) {
      if (viewer.status !== "current") continue;
      this.outlet.send(socket, message);
      viewer.sentBytes += frame.length;
      if (this.outlet.backlogBytes(socket) > MAX_BACKLOG_BYTES + this.snapshotBytes) viewer.status = "skipped";
    }
  }

  /**
   * The system and the network hold minutes of frames before a socket shows any backlog, so this
   * goes by the client's word. Skipping pays once its overdue frames outweigh a snapshot.
   */
  private skipLaggards(): void {
    this.checkedTick = this.encodedTick;
    for (const viewer of this.viewers.values()) {
      if (viewer.sentBytesAtCheck - viewer.seenBytes > this.snapshotBytes) viewer.status = "skipped";
      viewer.sentBytesAtCheck = viewer.sentBytes;
    }
  }

  private sendTime(): void {
    this.wasRunning = this.rounds.needsTicks;
    const message = this.timeMessage(UNASKED);
    for (const [socket, { status }] of this.viewers) if (status === "current") this.outlet.send(socket, message);
  }

  private sendSnapshots(): void {
    let messages: Uint8Array[] | undefined;
    this.isAnyoneWaiting = false;
    for (const [socket, viewer] of this.viewers) {
      if (viewer.status !== "new") continue;
      if (this.outlet.backlogBytes(socket) > 0) {
        this.isAnyoneWaiting = true;
        continue;
      }
      this.snapshot ??= this.snapshotMessage();
      messages ??= [this.snapshot, this.timeMessage(UNASKED)];
      for (const message of messages) this.outlet.send(socket, message);
      viewer.status = "current";
    }
  }

  private snapshotMessage(): Uint8Array {
    const snapshot = encodeRound(this.match.game.id, this.match);
    this.snapshotBytes = snapshot.length;
    return this.outlet.wrap(ServerMessage.snapshot, snapshot);
  }

  private timeMessage(answers: number): Uint8Array {
    const { clockTick: tick, needsTicks: isRunning } = this.rounds;
    return this.outlet.wrap(ServerMessage.time, encodeTime({ answers, tick, isRunning }));
  }
}
