// "/index", because the build empties the bare name, which `colyseus` would load in every server.
import { RedisPresence } from "@colyseus/redis-presence/index";
import type { Redis } from "ioredis";
import type { Link } from "./link.ts";

type Listener = Parameters<RedisPresence["subscribe"]>[1];

const ignore = (): void => {};

/**
 * Colyseus's presence, but never in its way. It waits for these calls as it opens and closes
 * rooms, and catches no failure of theirs, so an outage would stall the rooms or end the process.
 */
export class Presence extends RedisPresence {
  /** The connection that listens. */
  readonly ear = this.sub as Redis;

  constructor(private readonly link: Link) {
    const ownListeners = link.redis.listeners("error");
    super(link.redis);
    // Its own would log every attempt to reconnect.
    this.ear.removeAllListeners("error").on("error", ignore);
    link.redis.removeAllListeners("error");
    for (const listener of ownListeners) link.redis.on("error", listener as () => void);
  }

  /** Says how many were listening. */
  deliver(channel: string, message: object): Promise<number> {
    return this.link.ask((redis) => redis.publish(channel, JSON.stringify(message)));
  }

  /** Resolves once Redis knows of it. */
  async listen(channel: string, listener: Listener): Promise<void> {
    await this.link.ask(() => super.subscribe(channel, listener));
  }

  override async subscribe(channel: string, listener: Listener): Promise<this> {
    super.subscribe(channel, listener).catch(ignore);
    return this;
  }

  override async unsubscribe(channel: string, listener?: Listener): Promise<this> {
    super.unsubscribe(channel, listener).catch(ignore);
    return this;
  }

  override async publish(channel: string, message: unknown): Promise<void> {
    super.publish(channel, message).catch(ignore);
  }

  override async hset(key: string, field: string, value: string): Promise<boolean> {
    super.hset(key, field, value).catch(ignore);
    return true;
  }

  override async hdel(key: string, field: string): Promise<boolean> {
    this.link.insist((redis) => redis.hdel(key, field));
    return true;
  }

  /** Without its line in the log for each failure. */
  protected override resubscribeAll(): void {
    const channels = this.subscriptions.eventNames().map(String);
    if (channels.length > 0) this.ear.subscribe(...channels).catch(ignore);
  }

  /** The cluster closes the connections, after Colyseus has done with them. */
  override shutdown(): void {}
}
