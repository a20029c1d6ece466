import { encodeBundle, encodeTime, type Letter, type ServerTime } from "#shared/net/messages.ts";
import { ServerMessage } from "#shared/net/protocol.ts";

/** More than seven teammates' fingers can do in two ticks. */
const MAX_RIDERS = 24;

/** What a feed needs of the room's sockets. */
export interface Outlet<Socket> {
  /** Wraps a message for the wire, once for all who receive it. It must not keep `bytes`. */
  wrap(type: number, bytes: Uint8Array): Uint8Array;
  send(socket: Socket, message: Uint8Array): void;
  backlogBytes(socket: Socket): number;
  nowMs(): number;
}

/** A letter that several may be sent. */
export interface Circular extends Letter {
  wrapped?: Uint8Array;
}

/** A letter that can wait, and is stale once a frame has shown the tick that it is about. */
export interface Rider extends Letter {
  readonly tick: number;
}

/**
 * One socket of a feed, and how far it has got. A write costs the server far more than its bytes,
 * so what is in no hurry waits here, and goes along with the next message.
 */
export class Viewer<Socket> {
  /** `skipped` becomes `new` once it has seen all that it was sent, and `new` is due a snapshot. */
  status: "new" | "current" | "skipped" = "skipped";
  // Of frames alone.
  sentBytes = 0;
  seenBytes = 0;
  sentBytesAtCheck = 0;
  private readonly riders: Rider[] = [];
  private answer: ServerTime | undefined;
  private askedAtMs = 0;

  constructor(
    readonly socket: Socket,
    private readonly outlet: Outlet<Socket>,
  ) {}

  hold(rider: Rider): void {
    if (this.riders.length < MAX_RIDERS) this.riders.push(rider);
  }

  /** It will say how long it was held, so that the round trip is still measured truly. */
  holdAnswer(answer: ServerTime): void {
    this.answer = answer;
    this.askedAtMs = this.outlet.nowMs();
  }

  get holdsRiders(): boolean {
    return this.riders.length > 0;
  }

  /** Sends what is held, if anything is. */
  release(): void {
    if (this.answer || this.riders.length > 0) this.sendAll(this.takeHeld(-Infinity));
  }

  /** `shownTick` is that of a frame. */
  send(letter: Circular, shownTick = -Infinity): void {
    const held = this.answer || this.riders.length > 0 ? this.takeHeld(shownTick) : undefined;
    if (held?.length) {
      held.push(letter);
      this.sendAll(held);
    } else {
      letter.wrapped ??= this.outlet.wrap(letter.type, letter.bytes);
      this.outlet.send(this.socket, letter.wrapped);
    }
  }

  /** What is held would mean nothing after the snapshot that comes next. */
  fallBack(status: "new" | "skipped"): void {
    this.status = status;
    this.answer = undefined;
    this.riders.length = 0;
  }

  private takeHeld(shownTick: number): Letter[] {
    const { answer, riders } = this;
    const letters: Letter[] = riders.filter(({ tick }) => tick > shownTick);
    if (answer) {
      letters.push({ type: ServerMessage.time, bytes: encodeTime(answer, this.outlet.nowMs() - this.askedAtMs) });
    }
    this.answer = undefined;
    riders.length = 0;
    return letters;
  }

  private sendAll(letters: readonly Letter[]): void {
    const { type, bytes } = letters.length === 1 ? letters[0] : encodeBundle(letters);
    this.outlet.send(this.socket, this.outlet.wrap(type, bytes));
  }
}
