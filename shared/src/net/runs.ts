// A run is a round that the server has played and kept. This is what it says of them.

import type { Outcome } from "../core/game.ts";
import type { Level } from "../core/level.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";

/** The places in a table of records. Their runs are never deleted. */
export const RECORD_PLACES = 10;

export const MAX_RUNS_A_PAGE = 100;
/** Anything else is not worth asking the store about. */
export const RUN_ID = /^[\w-]{1,32}$/;

export const RECORD_KINDS = ["time", "score"] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** The tables that a level has, its main one first. */
export function recordKindsOf({ isEndless }: Pick<Level, "isEndless">): readonly RecordKind[] {
  return isEndless ? ["score"] : RECORD_KINDS;
}

/**
 * Why a run is in no table. One that is `unfinished` was lost, broken off, or ended an endless level without a point.
 * A `oneOff` cave has no tables.
 */
export type Unranked = "unfinished" | "takenOver" | "oneOff" | "draft" | "hidden" | "shielded";

/** As the routes list it. */
export interface RunListing {
  /** The id of its replay. */
  readonly replay: string;
  readonly game: string;
  readonly level: string;
  readonly levelName: string;
  readonly difficulty: number;
  /** The team's size: every seat that was taken before the outcome was settled. */
  readonly players: number;
  readonly crew: readonly { readonly seat: number; readonly name: string; readonly bot: boolean }[];
  /** A computer teammate took part. */
  readonly bots: boolean;
  readonly friendlyStun: boolean;
  /** Its room was hidden at some time, so only its own players' lists show it. */
  readonly hidden: boolean;
  /** `playing` if it was broken off. */
  readonly outcome: Outcome;
  /** Until the outcome was settled. Its replay may run on a little. */
  readonly ticks: number;
  readonly score: number;
  /** ISO 8601. */
  readonly playedAt: string;
  readonly unranked?: Unranked;
}

export interface RankedRun extends RunListing {
  /** From 1, among those of its team size. */
  readonly rank: number;
}

export interface RunsPage {
  /** The newest first. */
  readonly runs: readonly RunListing[];
  readonly hasMore: boolean;
}

/** To a hundredth of a second, which tells any two counts of ticks apart. */
export function formatRunTime(ticks: number): string {
  const ticksAMinute = 60 * TICKS_PER_SECOND;
  const seconds = (ticks % ticksAMinute) / TICKS_PER_SECOND;
  return `${Math.floor(ticks / ticksAMinute)}:${seconds.toFixed(2).padStart(5, "0")}`;
}

/** A run's places in its tables as it was saved, from 1, or 0 for none. */
export interface Ranks {
  readonly timeRank: number;
  readonly scoreRank: number;
}

/** What a room says of the round that has just ended. */
export interface RunNotice extends Ranks {
  /** One that is `unsaved` may yet become `saved`. One that is `tooLong` has no replay. */
  readonly status: "none" | "saving" | "saved" | "unsaved" | "tooLong";
  /** Empty until it is saved, and while a hidden room's run would be shown to strangers. */
  readonly id: string;
  readonly unranked: Unranked | "";
  /** The size of the team, once it is saved. */
  readonly players: number;
}

export const NO_RUN: RunNotice = { status: "none", id: "", unranked: "", players: 0, timeRank: 0, scoreRank: 0 };
