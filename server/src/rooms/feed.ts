import { encodeSnapshot, FrameEncoder, type Scene } from "#shared/core/frame.ts";
import { ServerMessage } from "#shared/net/protocol.ts";

export const MAX_BACKLOG_BYTES = 64 * 1024;

/** What a feed needs of the room's sockets. */
export interface Outlet<Viewer> {
  /** Wraps a message for the wire, once for all who receive it. */
  wrap(type: number, bytes: Uint8Array): Uint8Array;
  send(viewer: Viewer, message: Uint8Array): void;
  backlogBytes(viewer: Viewer): number;
}

/**
 * Keeps every viewer's copy of a scene up to date: a snapshot first, then frames. A viewer whose
 * socket backs up is skipped, and gets a snapshot once it has drained.
 */
export class Feed<Viewer> {
  private readonly current = new Set<Viewer>();
  private readonly behind = new Set<Viewer>();
  private encoder: FrameEncoder;
  private encodedTick: number;

  constructor(
    private readonly outlet: Outlet<Viewer>,
    public scene: Scene,
  ) {
    this.encoder = new FrameEncoder(scene);
    this.encodedTick = scene.state.tick;
  }

  add(viewer: Viewer): void {
    if (!this.current.has(viewer)) this.behind.add(viewer);
  }

  remove(viewer: Viewer): void {
    this.current.delete(viewer);
    this.behind.delete(viewer);
  }

  /** Everyone starts over from a snapshot of `scene`. */
  restart(scene: Scene): void {
    this.scene = scene;
    this.encoder = new FrameEncoder(scene);
    this.encodedTick = scene.state.tick;
    for (const viewer of this.current) this.behind.add(viewer);
    this.current.clear();
  }

  /** Sends what is due. Call after every tick, and as often as you like between ticks. */
  flush(): void {
    if (this.encodedTick !== this.scene.state.tick) this.sendFrame();
    let snapshot: Uint8Array | undefined;
    for (const viewer of this.behind) {
      if (this.outlet.backlogBytes(viewer) > 0) continue;
      snapshot ??= this.outlet.wrap(ServerMessage.snapshot, encodeSnapshot(this.scene));
      this.outlet.send(viewer, snapshot);
      this.behind.delete(viewer);
      this.current.add(viewer);
    }
  }

  private sendFrame(): void {
    this.encodedTick = this.scene.state.tick;
    const frame = this.encoder.nextFrame();
    if (!frame) return;
    const message = this.outlet.wrap(ServerMessage.frame, frame);
    for (const viewer of this.current) {
      if (this.outlet.backlogBytes(viewer) <= MAX_BACKLOG_BYTES) {
        this.outlet.send(viewer, message);
      } else {
        this.current.delete(viewer);
        this.behind.add(viewer);
      }
    }
  }
}
