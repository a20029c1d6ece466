// What the server and the store's thread say to each other.

import type { Ranks } from "#shared/net/runs.ts";
import type { SqlStore } from "../sql/sql-store.ts";
import { NewerDatabaseError, StoreError, StoreFullError } from "../store.ts";
import type { PackedRun } from "./packed-run.ts";

export type Calls = Omit<SqlStore, "save"> & { save(run: PackedRun): Promise<Ranks> };
export type Method = keyof Calls;
export type Answer<M extends Method> = Awaited<ReturnType<Calls[M]>>;

export interface Request {
  readonly id: number;
  readonly method: Method;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly failure: string; readonly kind: number }
  | { readonly full: string };

/** An error loses its class between threads, so its place here goes with it. The most particular come first. */
export const ERROR_KINDS = [StoreFullError, NewerDatabaseError, StoreError] as const;
