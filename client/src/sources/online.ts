import { CloseCode } from "colyseus.js";
import { applyFrame, decodeSnapshot, type Scene } from "#shared/core/frame.ts";
import type { Buttons } from "#shared/core/input.ts";
import { TICK_MS } from "#shared/core/time.ts";
import {
  ClientMessage,
  type Command,
  encodeInput,
  type Links,
  type Lobby,
  type Player,
  ROOM_FAILED,
  ServerMessage,
} from "#shared/net/protocol.ts";
import type { RoomPage } from "../address.ts";
import { claimReload, keepNameInTab, savedName } from "../storage.ts";
import { connect, type Ending, type Socket, watchForLoss } from "./connection.ts";
import type { Source } from "./source.ts";

const REPEAT_HELD_MS = 250;
const REPEAT_IDLE_MS = 1000;
const RETRY_AFTER_MS = 400;
const MAX_RETRY_AFTER_MS = 3000;
/** A blip of the Wi-Fi is mended behind a banner; only this many failures get a page. */
const QUIET_FAILURES = 3;

/** A room on the server: its lobby and scene as last heard, and the way to send to it. */
export class OnlineSource implements Source {
  scene: Scene | undefined;
  lobby: Lobby | undefined;
  links: Links | undefined;
  me: Player | undefined;
  ending: Ending | undefined;

  private socket: Socket | undefined;
  /** When the scene's tick was last known to be the server's. */
  private tickKnownAtMs = 0;
  private held = 0;
  private repeatTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly changeListeners = new Set<() => void>();
  private readonly frameListeners = new Set<(scene: Scene) => void>();

  constructor(private readonly page: RoomPage) {
    void this.join(0);
  }

  get isConnected(): boolean {
    return this.socket !== undefined;
  }

  get players(): readonly Player[] {
    return this.lobby?.players ?? [];
  }

  get seat(): number | undefined {
    return this.me?.seat;
  }

  /** The server's tick now. Quiet ticks send nothing, so it is worked out from the time. */
  get tick(): number {
    const isRunning = this.isConnected && this.lobby?.phase === "playing";
    const quietTicks = isRunning ? Math.floor((performance.now() - this.tickKnownAtMs) / TICK_MS) : 0;
    return (this.scene?.state.tick ?? 0) + quietTicks;
  }

  /** Calls back when the lobby, the connection or the round changes. Gives a way to stop. */
  onChange(listener: () => void): () => void {
    this.changeListeners.add(listener);
    return () => void this.changeListeners.delete(listener);
  }

  onFrame(listener: (scene: Scene) => void): () => void {
    this.frameListeners.add(listener);
    return () => void this.frameListeners.delete(listener);
  }

  command(command: Command): void {
    this.socket?.sendBytes(ClientMessage.command, new TextEncoder().encode(JSON.stringify(command)));
  }

  /** Sends now, and repeats what is held, since the server takes silence for a release. */
  sendButtons({ held, pressed }: Buttons): void {
    this.held = held;
    clearTimeout(this.repeatTimer);
    if (!this.socket || this.page.kind !== "play") return;
    // Meant for the tick after the one on screen. It arrives late, so it applies at once.
    const tick = (this.scene?.state.tick ?? 0) + 1;
    this.socket.sendBytes(ClientMessage.input, encodeInput({ tick, held, pressed }));
    this.repeatTimer = setTimeout(() => this.repeatButtons(), held ? REPEAT_HELD_MS : REPEAT_IDLE_MS);
  }

  private repeatButtons(): void {
    this.sendButtons({ held: this.held, pressed: 0 });
  }

  private async join(failures: number): Promise<void> {
    const attempt = await connect(this.page, { name: this.me?.name ?? savedName(), seat: this.me?.seat });
    if ("socket" in attempt) {
      this.links = attempt.links;
      this.ending = undefined;
      this.listenTo(attempt.socket);
    } else if (attempt.ending.reason === "unreachable") {
      if (failures >= QUIET_FAILURES) this.ending = attempt.ending;
      this.retry(failures + 1);
    } else if (attempt.ending.reason === "stalePage" && claimReload()) {
      location.reload();
    } else {
      this.ending = attempt.ending;
    }
    this.announce();
  }

  private retry(failures: number): void {
    setTimeout(() => void this.join(failures), Math.min(RETRY_AFTER_MS * (failures + 1), MAX_RETRY_AFTER_MS));
  }

  private listenTo(socket: Socket): void {
    this.socket = socket;
    socket.onStateChange((state) => {
      const lobby = state.toJSON();
      if (lobby.phase !== this.lobby?.phase) this.tickKnownAtMs = performance.now();
      this.lobby = lobby;
      this.me = lobby.players.find(({ sessionId }) => sessionId === socket.sessionId);
      if (this.me) keepNameInTab(this.me.name);
      this.announce();
    });
    socket.onMessage(ServerMessage.snapshot, (bytes: Uint8Array) => {
      this.scene = decodeSnapshot(bytes);
      this.tickKnownAtMs = performance.now();
      this.repeatButtons();
      this.announce();
    });
    socket.onMessage(ServerMessage.frame, (bytes: Uint8Array) => {
      if (!this.scene) return;
      applyFrame(this.scene, bytes);
      this.tickKnownAtMs = performance.now();
      for (const listener of this.frameListeners) listener(this.scene);
    });
    watchForLoss(socket, (closeCode) => {
      // The clock stops where it stands, rather than jumping back to the last frame.
      if (this.scene) this.scene.state.tick = this.tick;
      this.socket = undefined;
      if (closeCode === ROOM_FAILED) this.ending = { reason: "roomFailed" };
      else if (closeCode === CloseCode.SERVER_SHUTDOWN) this.ending = { reason: "serverStopped" };
      else this.retry(0);
      this.announce();
    });
    this.command({ type: "sync" });
  }

  private announce(): void {
    for (const listener of this.changeListeners) listener();
  }
}
