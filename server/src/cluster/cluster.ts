import type { ServerOptions } from "colyseus";
import { ALONE, type Switchboard } from "./peers.ts";
import { OwnRegister, type Register } from "./register.ts";
import { membershipOf, type ClusterSettings as Settings } from "./settings.ts";

export interface ClusterSettings extends Settings {
  readonly publicUrl?: string;
}

/** This server's ties to the others. Without a Redis URL it is a cluster of one. */
export interface Cluster {
  readonly peers: Switchboard;
  readonly register: Register;
  readonly colyseusOptions: Pick<ServerOptions, "presence" | "driver" | "selectProcessIdToCreateRoom">;
  /** Call last of all. */
  close(): Promise<void>;
}

export async function joinCluster(settings: ClusterSettings): Promise<Cluster> {
  const membership = membershipOf(settings);
  if (membership) return (await import("./redis/redis-cluster.ts")).joinRedis(membership);
  const nothing = async (): Promise<void> => {};
  return { peers: ALONE, register: new OwnRegister(ALONE.id), colyseusOptions: {}, close: nothing };
}
