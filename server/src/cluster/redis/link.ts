// The connection for commands. While it is down they fail at once, so nothing queues behind an outage.

import { Redis } from "ioredis";
import { OutOfTouch } from "../out-of-touch.ts";
import type { RedisAddress } from "../settings.ts";

export const DEADLINE_MS = 2000;
const RECONNECT_MS = 400;
/** A connection that answers nothing for this long is dropped and made anew. */
const DEAF_MS = 5000;

type Command<Reply> = (redis: Redis) => Promise<Reply>;

export class Link {
  readonly redis: Redis;
  /** Why it last failed, in a word or two. An error's own text may quote a command, secrets and all. */
  fault = "no answer";
  private owed: Command<unknown>[] = [];

  constructor(address: RedisAddress) {
    this.redis = new Redis({
      ...address,
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      // The presence does that, from the channels that are still wanted.
      autoResubscribe: false,
      // If Redis hung up during that greeting, ioredis would take the listener for ready and never reconnect it.
      disableClientInfo: true,
      connectTimeout: DEAF_MS,
      socketTimeout: DEAF_MS,
      commandTimeout: DEADLINE_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    this.redis.on("error", (error) => this.noteFault(error));
  }

  async ask<Reply>(command: Command<Reply>): Promise<Reply> {
    try {
      return await command(this.redis);
    } catch (error) {
      this.noteFault(error);
      throw new OutOfTouch();
    }
  }

  /** For a removal, which must happen in the end but which nobody waits for. */
  insist(command: Command<unknown>): void {
    this.ask(command).catch(() => this.owed.push(command));
  }

  payDebts(): void {
    for (const command of this.owed.splice(0)) this.insist(command);
  }

  /** Keeps the system's code or Redis's, such as ECONNREFUSED or WRONGPASS. */
  private noteFault(error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    this.fault = code ?? /^[A-Z]{3,}\b/.exec(message)?.[0] ?? this.fault;
  }
}
