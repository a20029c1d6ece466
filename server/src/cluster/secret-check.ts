// Whether the servers have the same secrets. They may differ, or no rolling restart could change one.

import { randomBytes, scrypt } from "node:crypto";
import { promisify } from "node:util";
import { type Mismatch, SECRET_KINDS, type SecretKind } from "#shared/net/admin.ts";
import { BoundedMap } from "../caches/bounded-map.ts";
import { log } from "../log.ts";
import type { Peers } from "./peers.ts";

const SALT_BYTES = 16;
const DIGEST_BYTES = 16;
const MAX_KNOWN_PEERS = 1000;
const WARNINGS: Readonly<Record<SecretKind, string>> = {
  password:
    "PASSWORDS DIFFER: another server of this cluster has a different --password, or one of us has none. Whoever gets into either reaches every room. Give all the same.",
  adminToken:
    "ADMIN TOKENS DIFFER: another server of this cluster has a different --admin-token, or one of us has none. Either token rules every server. Give all the same.",
};

export type Secrets = Readonly<Partial<Record<SecretKind, string>>>;

/** All that leaves a server of its secrets: slow hashes, with a salt that is new at each start. */
interface Seal {
  readonly server: string;
  readonly salt: string;
  readonly digests: Secrets;
}

const slowHash = promisify<string, string, number, Buffer>(scrypt);

export class SecretCheck {
  private readonly salt = randomBytes(SALT_BYTES).toString("hex");
  private readonly own: Promise<Seal>;
  private readonly exchange: (seal: Seal) => Promise<Seal[]>;
  /** By salt, so that each process is hashed for and warned of once. */
  private readonly verdicts = new BoundedMap<Promise<Mismatch[]>>(MAX_KNOWN_PEERS);

  constructor(
    peers: Peers,
    private readonly secrets: Secrets,
  ) {
    const { salt } = this;
    this.own = this.digestsWith(salt).then((digests) => ({ server: peers.name, salt, digests }));
    this.exchange = peers.share("secrets", (seal: Seal) => this.judge(seal).then(() => this.own));
  }

  /** With the servers that answer now. Both sides log what is new to them. */
  async compare(): Promise<Mismatch[]> {
    const seals = await this.exchange(await this.own);
    return (await Promise.all(seals.map((seal) => this.judge(seal)))).flat();
  }

  private async judge(seal: Seal): Promise<Mismatch[]> {
    if (seal.salt === this.salt) return [];
    const verdict = this.verdicts.get(seal.salt) ?? this.examine(seal);
    this.verdicts.set(seal.salt, verdict);
    return verdict;
  }

  private async examine({ server, salt, digests }: Seal): Promise<Mismatch[]> {
    const ours = await this.digestsWith(salt);
    const differing = SECRET_KINDS.filter((secret) => ours[secret] !== digests[secret]);
    for (const secret of differing) log.warn({ server }, WARNINGS[secret]);
    return differing.map((secret) => ({ server, secret }));
  }

  private async digestsWith(salt: string): Promise<Secrets> {
    const digests: Partial<Record<SecretKind, string>> = {};
    for (const kind of SECRET_KINDS) {
      // As the password's form does.
      const secret = this.secrets[kind]?.trim();
      if (secret) digests[kind] = (await slowHash(secret, `${kind} ${salt}`, DIGEST_BYTES)).toString("hex");
    }
    return digests;
  }
}
