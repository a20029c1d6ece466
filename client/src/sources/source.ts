import type { Scene } from "#shared/core/frame.ts";
import type { Player } from "#shared/net/protocol.ts";

/** Where a view gets its game from. */
export interface Source {
  /** A new object whenever the picture must start over, as at a new round. */
  readonly scene: Scene | undefined;
  readonly players: readonly Player[];
  /** This screen's own seat; a spectator has none. */
  readonly seat: number | undefined;
  /** Calls back after each frame, while the scene holds its events. Gives a way to stop. */
  onFrame(listener: (scene: Scene) => void): () => void;
}
