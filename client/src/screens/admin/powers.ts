import type { Ruling } from "#shared/net/admin.ts";
import type { Reply } from "./admin-api.ts";

/** Something to have the server do. */
export interface Order {
  readonly route: string;
  readonly body: object;
  /** What to say once it is carried out. */
  readonly done: string;
}

/** What the admin is asked before an order that cannot be undone. */
export interface Doubt {
  readonly title: string;
  readonly effect: string;
  readonly yes: string;
}

export interface BanTarget {
  readonly address: string;
  readonly name?: string;
}

/** What each section of the page may use. */
export interface Powers {
  /** Goes up after each order, so that whatever is shown is asked for again. */
  readonly orders: number;
  /** Nothing until the server has said. */
  readonly rulings: readonly Ruling[] | undefined;
  ask<Value>(route: string, body?: object): Promise<Reply<Value>>;
  /** Says whether it was carried out. */
  give(order: Order): Promise<boolean>;
  confirm(doubt: Doubt, order: Order): void;
  offerBan(target: BanTarget): void;
}
