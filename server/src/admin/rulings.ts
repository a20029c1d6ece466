import type { Peers } from "../cluster/peers.ts";
import type { Store } from "../store/store.ts";

/** What the admin has decided, as every server of a cluster holds it. */
export class Rulings {
  /** Shown in every room. */
  announcement = "";

  constructor(_store: Store, _peers: Peers) {}

  async open(): Promise<void> {}

  isBanned(_address: string): boolean {
    return false;
  }

  barsName(_name: string): boolean {
    return false;
  }

  close(): void {}
}
