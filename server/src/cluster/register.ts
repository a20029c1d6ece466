/** A server's hold on a key. No two are alike, even of one server. */
export type Claim = `${string} ${number}`;

/** Which server has what. Whatever waits for an answer may throw OutOfTouch. */
export interface Register {
  serverOfRoom(roomId: string): Promise<string | undefined>;
  claimOn(key: string): Promise<Claim | undefined>;
  /** Takes a key that is free or still held by `stale`, and says whether it did. */
  claim(key: string, stale?: Claim): Promise<boolean>;
  /** Takes a key unasked. The others learn of it when they can. */
  assume(key: string): void;
  release(key: string): void;
  /** Throws unless what the register lacks does not exist. */
  confirmComplete(): Promise<void>;
}

export function serverOf(claim: Claim): string {
  return claim.split(" ")[0];
}

/** Knows of one server. */
export class OwnRegister implements Register {
  private readonly claims = new Map<string, Claim>();
  private serial = 0;

  constructor(private readonly serverId: string) {}

  async serverOfRoom(): Promise<undefined> {}

  async claimOn(key: string): Promise<Claim | undefined> {
    return this.claims.get(key);
  }

  async claim(key: string, stale?: Claim): Promise<boolean> {
    const isFree = !this.claims.has(key) || this.claims.get(key) === stale;
    if (isFree) this.assume(key);
    return isFree;
  }

  assume(key: string): void {
    this.claims.set(key, `${this.serverId} ${++this.serial}`);
  }

  release(key: string): void {
    this.claims.delete(key);
  }

  async confirmComplete(): Promise<void> {}
}
