// What the search for a win says. It is apart from the search, so that the page does not load the solver.

import type { Replay } from "#shared/core/replay.ts";

export const SEARCH_SECONDS = 120;

export interface SearchReport {
  /** The most that the team has had so far. */
  readonly diamonds: number;
  readonly quota: number;
  readonly seconds: number;
}

/** The first two failures are certain: the quota, or an exit, can never be had. */
export type SearchResult = { readonly win: Replay } | { readonly failure: "quota" | "exit" | "notFound" };
