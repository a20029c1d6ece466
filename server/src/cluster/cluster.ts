import type { ServerOptions } from "colyseus";
import { ALONE, type Switchboard } from "./peers.ts";
import { OwnRegister, type Register } from "./register.ts";

export interface ClusterSettings {
  readonly redisUrl?: string;
  readonly serverName?: string;
  readonly publicUrl?: string;
  readonly hasSharedDatabase?: boolean;
}

/** This server's ties to the others. Without a Redis URL it is a cluster of one. */
export interface Cluster {
  readonly peers: Switchboard;
  readonly register: Register;
  readonly colyseusOptions: Pick<ServerOptions, "presence" | "driver" | "selectProcessIdToCreateRoom">;
  /** Call once the server listens. */
  begin(): Promise<void>;
  /** Call last of all. */
  close(): Promise<void>;
}

export async function joinCluster(_settings: ClusterSettings): Promise<Cluster> {
  return {
    peers: ALONE,
    register: new OwnRegister(ALONE.id),
    colyseusOptions: {},
    begin: async () => {},
    close: async () => {},
  };
}
