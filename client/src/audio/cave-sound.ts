import type { Watcher } from "#shared/net/watcher.ts";
import type { RoomSource } from "../sources/source.ts";

export class CaveSound implements Watcher {
  constructor(readonly source: Pick<RoomSource, "state" | "confirmed" | "lobby" | "own" | "tick">) {}

  onEvent(_kind: number, _at: number, _detail: number): void {}

  /** Call every drawn frame. */
  update(): void {}

  close(): void {}
}
