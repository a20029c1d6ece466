import { ClientMessage, type Command, type Player, type WaitingPlayer } from "#shared/net/protocol.ts";
import { RemoteLobby } from "#shared/net/remote-lobby.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import type { RoomPage } from "../address.ts";
import { engineAtHand } from "../games/kits.ts";
import { keepNameInTab } from "../storage.ts";
import { Connection, type Identity } from "./connection.ts";
import type { Socket } from "./socket.ts";
import type { Readings, Trouble } from "./source.ts";

/** Inputs go out on time even where frames are drawn slowly. */
const PULSE_MS = 20;
// How long the server may owe an answer, on top of a round trip, before a new socket is tried.
const PATIENCE_MS = 500;
const PATIENCE_ON_WAKING_MS = 100;
const PATIENCE_FOR_LOBBY_MS = 1500;
/** It may be a large cave on a slow line. */
const PATIENCE_FOR_SNAPSHOT_MS = 30_000;
/** A longer gap between pulses was a sleep, which sockets often do not survive. */
const SLEEP_MS = 1500;

/** One person's stay in a room on a server. It joins a RemoteMatch to a Connection and to the browser's clock. */
export class Visit {
  readonly match = new RemoteMatch({ get: engineAtHand });
  readonly connection: Connection;
  readonly lobby = new RemoteLobby(this.match);

  private readonly pulse = setInterval(() => this.update(), PULSE_MS);
  /** By the wall clock, since the other may stop while a device sleeps. */
  private pulsedAtMs = Date.now();
  private patienceMs = PATIENCE_MS;
  /** Set until a new socket has sent a snapshot. */
  private openedAtMs: number | undefined;
  private bytesDown = 0;
  private bytesUp = 0;

  constructor(
    page: RoomPage,
    private readonly identity: Identity,
    private readonly onChange: () => void,
    readonly onEnd: () => void,
  ) {
    this.connection = new Connection(page, identity, this);
    this.connection.redial();
  }

  /** Seated or in line. A spectator is nobody. */
  get me(): Player | WaitingPlayer | undefined {
    return this.lobby.me ?? this.lobby.waiting;
  }

  get trouble(): Trouble | undefined {
    const { match, connection } = this;
    const nowMs = performance.now();
    const isHearing = match.silenceMs(nowMs) < PATIENCE_MS;
    if (this.openedAtMs !== undefined && !connection.isDialling) return "reconnecting";
    if (match.isBlind(nowMs) && isHearing && !connection.isDialling) return "tooSlow";
    return connection.trouble ?? (match.isWaiting ? "waiting" : undefined);
  }

  get readings(): Readings {
    const { match, bytesDown, bytesUp } = this;
    return { roundTripMs: match.clock.roundTripMs, leadTicks: match.leadTicks, bytesDown, bytesUp };
  }

  /** A hidden page says nothing, so that its player is away and shielded like any other who cannot see. */
  update(): void {
    if (document.hidden) {
      this.pulsedAtMs = -Infinity;
      return;
    }
    const { match, connection } = this;
    const nowMs = performance.now();
    const { openedAtMs } = this;
    if (Date.now() - this.pulsedAtMs > SLEEP_MS && openedAtMs === undefined) {
      this.patienceMs = PATIENCE_ON_WAKING_MS;
      match.wake();
    }
    this.pulsedAtMs = Date.now();
    match.update(nowMs);
    const silenceMs = openedAtMs === undefined ? match.silenceMs(nowMs) : nowMs - openedAtMs;
    if (!connection.socket || silenceMs > this.patienceMs + match.clock.roundTripMs) connection.redial();
  }

  command(command: Command): void {
    // Down a silent socket it could arrive long after it was meant.
    if (this.connection.isDialling) return;
    this.connection.socket?.sendBytes(ClientMessage.command, new TextEncoder().encode(JSON.stringify(command)));
  }

  leave(): void {
    clearInterval(this.pulse);
    this.match.close();
    this.connection.leave();
  }

  onSocket(socket: Socket): void {
    this.patienceMs = PATIENCE_FOR_LOBBY_MS;
    this.openedAtMs = performance.now();
    socket.onStateChange((state) => {
      // The first lobby comes before the snapshot that is asked for below.
      this.lobby.take(state.toJSON(), socket.sessionId);
      if (this.openedAtMs !== undefined) this.patienceMs = PATIENCE_FOR_SNAPSHOT_MS;
      if (this.me) keepNameInTab(this.identity.rank, this.me.name);
      this.onChange();
    });
    socket.onMessage<Uint8Array>("*", (type, bytes) => this.receive(Number(type), bytes));
    this.match.open((input) => {
      this.bytesUp += input.length;
      socket.sendBytes(ClientMessage.input, input);
    }, this.openedAtMs);
  }

  onSocketGone(): void {
    this.match.close();
  }

  private receive(type: number, bytes: Uint8Array): void {
    const { state } = this.match;
    this.bytesDown += bytes.length;
    this.patienceMs = PATIENCE_MS;
    this.openedAtMs = undefined;
    this.connection.stopDialling();
    this.lobby.receive(type, bytes, performance.now());
    if (state !== this.match.state) this.onChange();
  }
}
