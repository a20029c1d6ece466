// The computer teammates that leaders have hired, counted over the whole server.

import { randomUUID } from "node:crypto";

export const MAX_HIRED_BOTS = 32;
const TOKEN_PREFIX = "hired-";

/** Runs computer teammates. Each joins by the play link, as the player whose seat is held under `token`. */
export interface BotAgency {
  hire(job: { readonly code: string; readonly token: string }): void;
}

export class BotQuota {
  /** Each bot's token, and the address of the leader who hired it. */
  private readonly tokens = new Map<string, string>();

  constructor(
    private readonly bots: BotAgency,
    private readonly limit = MAX_HIRED_BOTS,
    private readonly limitPerAddress = limit,
  ) {}

  /** Sends a bot to a room, and gives its token; nothing if the server or the address has its limit of them. */
  hire(code: string, address = ""): string | undefined {
    const own = [...this.tokens.values()].filter((hirer) => hirer === address);
    if (this.tokens.size >= this.limit || own.length >= this.limitPerAddress) return undefined;
    const token = TOKEN_PREFIX + randomUUID();
    this.tokens.set(token, address);
    this.bots.hire({ code, token });
    return token;
  }

  hasHired(token: string): boolean {
    return this.tokens.has(token);
  }

  release(token: string): void {
    this.tokens.delete(token);
  }
}

/** Such a token opens only the seat that is held for it, so a bot that is let go on its way cannot come in. */
export function isHiredToken(token: string): boolean {
  return token.startsWith(TOKEN_PREFIX);
}
