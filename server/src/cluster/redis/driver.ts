import { RedisDriver } from "@colyseus/redis-driver/index";
import type { IRoomCache } from "colyseus";
import type { Link } from "./link.ts";

/** Where the driver keeps its rooms, as JSON by id. */
export const ROOMS_KEY = "roomcaches";

const ignore = (): void => {};

/** Colyseus's driver, whose writes no room waits for. Those that an outage loses are made good after it. */
export class Driver extends RedisDriver {
  constructor(private readonly link: Link) {
    super(link.redis);
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    super.persist(room).catch(ignore);
    return true;
  }

  override async update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    super.update(...change).catch(ignore);
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    this.link.insist(() => super.remove(roomId));
    return true;
  }

  /** It would read every room of the cluster in one go. The register sweeps up after a server, a page at a time. */
  override async cleanup(): Promise<void> {}

  override async shutdown(): Promise<void> {}
}
