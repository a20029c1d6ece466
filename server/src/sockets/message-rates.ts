import { RateLimit } from "#shared/net/rate-limit.ts";
import type { Limits } from "../guard/limits.ts";

/** After a hiccup of the network, the messages of several seconds come at once. */
export const BURST_SECONDS = 5;

/** How much one socket may say. */
export interface MessageRate {
  readonly own: RateLimit;
  /** Of all the sockets of its address. */
  readonly shared: RateLimit;
  release(): void;
}

export class MessageRates {
  private readonly byAddress = new Map<string, { readonly limit: RateLimit; sockets: number }>();

  constructor(private readonly limits: Limits) {}

  forSocketAt(address: string): MessageRate {
    const entry = this.byAddress.get(address) ?? { limit: perSecond(this.limits.maxMessagesPerAddress), sockets: 0 };
    // Hired bots have no address, and share nothing.
    if (address !== "") this.byAddress.set(address, entry);
    entry.sockets++;
    return {
      own: perSecond(this.limits.maxMessageRate),
      shared: entry.limit,
      release: (): void => {
        if (--entry.sockets === 0) this.byAddress.delete(address);
      },
    };
  }
}

function perSecond(count: number): RateLimit {
  return new RateLimit(BURST_SECONDS * count, 1000 / count);
}
