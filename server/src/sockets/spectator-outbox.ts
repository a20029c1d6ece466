// Writing to hundreds of sockets takes milliseconds, which players must not wait for.

import type { GameSocket } from "./game-socket.ts";
import { wrapRaw } from "./wrapping.ts";

/** The longest that a tick or a player's input waits for the spectators' messages. */
export const SLICE_MS = 1;
/** Each costs memory however short it is, so a limit on their bytes is not enough. */
export const MAX_UNSENT_MESSAGES = 4096;

/** Joining messages saves a write, but copies them for each spectator, which a large snapshot is not worth. */
const MAX_JOINED_BYTES = 4096;

/** One spectator's socket, and what is yet to be written to it. */
interface Queue {
  readonly socket: GameSocket;
  readonly write: GameSocket["post"];
  readonly messages: Uint8Array[];
  /** Since the socket last had no backlog. */
  unsentMessages: number;
}

/**
 * The spectators of all rooms. What is sent to them waits here, in order, and goes out in short
 * slices between the server's other work. The busier it is, the more messages share one packet.
 */
export class SpectatorOutbox {
  /** Longest waiting first. */
  private readonly waiting = new Set<Queue>();
  private readonly copies = new WeakMap<Uint8Array, Uint8Array>();
  private isSliceDue = false;

  constructor(
    private readonly nowMs: () => number = () => performance.now(),
    private readonly soon: (slice: () => void) => void = setImmediate,
  ) {}

  /** Takes over the socket's own methods, since Colyseus sends its patches straight to it. */
  admit(socket: GameSocket): void {
    const queue: Queue = { socket, write: socket.post.bind(socket), messages: [], unsentMessages: 0 };
    const close = socket.close.bind(socket);
    socket.post = (wrapped): void => this.put(queue, wrapped);
    socket.send = (message: Uint8Array): void => this.put(queue, this.copyOf(message));
    socket.close = (code, reason): void => {
      this.serve(queue);
      close(code, reason);
    };
  }

  /** Colyseus writes each patch over the last. One copy serves all who receive it. */
  private copyOf(message: Uint8Array): Uint8Array {
    const copy = this.copies.get(message) ?? wrapRaw(message);
    this.copies.set(message, copy);
    return copy;
  }

  private put(queue: Queue, wrapped: Uint8Array): void {
    queue.messages.push(wrapped);
    this.waiting.add(queue);
    this.planSlice();
  }

  private planSlice(): void {
    if (this.isSliceDue || this.waiting.size === 0) return;
    this.isSliceDue = true;
    this.soon(() => this.runSlice());
  }

  private runSlice(): void {
    const endMs = this.nowMs() + SLICE_MS;
    this.isSliceDue = false;
    for (const queue of this.waiting) {
      this.serve(queue);
      if (this.nowMs() >= endMs) break;
    }
    this.planSlice();
  }

  private serve(queue: Queue): void {
    const { socket } = queue;
    const messages = queue.messages.splice(0);
    this.waiting.delete(queue);
    if (socket.readyState !== socket.OPEN || messages.length === 0) return;
    const bytes = messages.reduce((sum, { length }) => sum + length, 0);
    if (messages.length > 1 && bytes <= MAX_JOINED_BYTES) queue.write(Buffer.concat(messages, bytes));
    else for (const message of messages) queue.write(message);
    queue.unsentMessages = socket.bufferedAmount > 0 ? queue.unsentMessages + messages.length : 0;
    if (queue.unsentMessages > MAX_UNSENT_MESSAGES) socket.terminate();
  }
}
