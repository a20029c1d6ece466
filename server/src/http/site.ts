import type { Rulings } from "../admin/rulings.ts";
import type { PublishedCaves } from "../caves/published-caves.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Guard } from "../guard/guard.ts";
import type { Library } from "../levels/library.ts";
import type { Load } from "../load.ts";
import type { CellBudget } from "../rooms/cell-budget.ts";
import type { Closing } from "../rooms/closing.ts";
import type { Directory } from "../rooms/directory.ts";
import type { GameRoom } from "../rooms/game-room.ts";
import type { RunSaver } from "../runs/run-saver.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";

/** What the routes may use of the server. */
export interface Site {
  /** Asked on each request, because a laptop's LAN address changes as it roams. */
  addresses(): Addresses;
  readonly library: Library;
  readonly caves: PublishedCaves;
  /** Whether this server takes new caves. */
  readonly canPublish: boolean;
  readonly store: Store;
  readonly runSaver: RunSaver;
  readonly cluster: Cluster;
  readonly cellBudget: CellBudget;
  readonly directory: Directory;
  /** Those of this server alone. */
  readonly rooms: ReadonlySet<GameRoom>;
  readonly load: Load;
  readonly closing: Closing;
  readonly guard: Guard;
  readonly rulings: Rulings;
  readonly adminToken?: string;
}
