import type { ServerOptions } from "colyseus";
import type { Mismatch } from "#shared/net/admin.ts";
import { ALONE, type Switchboard } from "./peers.ts";
import { OwnRegister, type Register } from "./register.ts";
import type { Secrets } from "./secret-check.ts";
import { type ClusterFlags, membershipOf } from "./settings.ts";

export interface ClusterSettings extends ClusterFlags, Secrets {
  readonly publicUrl?: string;
}

export interface ClusterHealth {
  /** From Redis, and so from every other server. */
  readonly isCutOff: boolean;
  /** Those that are not known to have gone, this one among them. */
  readonly serverCount: number;
  readonly mismatches: readonly Mismatch[];
}

/** This server's ties to the others. Without a Redis URL it is a cluster of one. */
export interface Cluster {
  readonly peers: Switchboard;
  readonly register: Register;
  readonly colyseusOptions: Pick<ServerOptions, "presence" | "driver" | "selectProcessIdToCreateRoom">;
  health(): Promise<ClusterHealth>;
  /** Call last of all. */
  close(): Promise<void>;
}

export async function joinCluster(settings: ClusterSettings): Promise<Cluster> {
  const membership = membershipOf(settings);
  if (membership) return (await import("./redis/redis-cluster.ts")).joinRedis(membership, settings);
  const nothing = async (): Promise<void> => {};
  const health = async (): Promise<ClusterHealth> => ({ isCutOff: false, serverCount: 1, mismatches: [] });
  return { peers: ALONE, register: new OwnRegister(ALONE.id), colyseusOptions: {}, health, close: nothing };
}
