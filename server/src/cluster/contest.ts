import { OutOfTouch } from "./out-of-touch.ts";
import { type Register, serverOf } from "./register.ts";

/** Someone wins each round, so only a crowd that asks in the same instant needs more than two. */
const MAX_ROUNDS = 32;

export interface Quest<Prize> {
  readonly key: string;
  /** Asks the server that holds the key, if any does. That one must wait for `settled` before it answers. */
  seek(serverId: string | undefined): Promise<Prize | undefined>;
  /** Gets what the making needs. Called once at most, before the key is claimed. */
  prepare(): Promise<() => Promise<Prize>>;
}

/** Of those who want the same thing at once, on any servers, one makes it and the others find it. */
export class Contest {
  private readonly underWay = new Map<string, Promise<unknown>>();

  async findOrMake<Prize>(register: Register, { key, seek, prepare }: Quest<Prize>): Promise<Prize> {
    let make: (() => Promise<Prize>) | undefined;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const claim = await register.claimOn(key);
      const found = await seek(claim && serverOf(claim));
      if (found) return found;
      make ??= await prepare();
      const made = await this.inTurn(key, () => register.claim(key, claim), make);
      if (made) return made;
    }
    throw new OutOfTouch();
  }

  /** Resolves when what this server is making under a key is there to be found. */
  async settled(key: string): Promise<void> {
    await this.underWay.get(key);
  }

  private inTurn<Prize>(
    key: string,
    claim: () => Promise<boolean>,
    make: () => Promise<Prize>,
  ): Promise<Prize | undefined> {
    const made = this.settled(key).then(async () => ((await claim()) ? make() : undefined));
    const done: Promise<unknown> = made
      .catch(() => {})
      .then(() => this.underWay.get(key) === done && this.underWay.delete(key));
    this.underWay.set(key, done);
    return made;
  }
}
