// Runs to save. Their replays are well formed, but only the fixture's were really played.

import { createHash } from "node:crypto";

const FIRST_PLAYED_MS = Date.UTC(2026, 0, 1);

/** A won round. The higher its number, the later it was played. `padding` is about that many bytes, compressed. */
export function runOf(number, { board = "board", competesFor = ["time", "score"], ...rest } = {}) {
  const { owners = [], padding = 0, inputs = [[0, 0, 1]], ...fields } = rest;
  const listing = {
    replay: `run-${number}`,
    game: "cave",
    level: "pair",
    levelName: "Pair",
    difficulty: 1,
    players: 1,
    crew: [{ seat: 0, name: "Ada", bot: false }],
    bots: false,
    friendlyStun: false,
    hidden: false,
    outcome: "won",
    ticks: 100,
    score: 10,
    playedAt: new Date(FIRST_PLAYED_MS + number * 1000).toISOString(),
    ...fields,
  };
  const text = createHash("shake256", { outputLength: padding }).update(String(number)).digest("base64");
  const replay = {
    game: "cave",
    rules: 1,
    level: { name: listing.levelName, text, difficulty: 1 },
    seed: number,
    houseRules: { friendlyStun: false },
    inputs,
    result: { outcome: "won", ticks: listing.ticks, score: listing.score, diamonds: 0, hash: "0" },
  };
  return { listing, replay, board, competesFor, owners };
}

export const unrankedRun = (number, fields) => runOf(number, { competesFor: [], unranked: "unfinished", ...fields });

export const numbersOf = (listings) => listings.map(({ replay }) => Number(replay.slice("run-".length)));

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export async function saveAll(store, runs) {
  const ranks = [];
  for (const run of runs) ranks.push(await store.save(run));
  return ranks;
}

/** Those of these runs that the store still has. */
export async function kept(store, numbers) {
  const listings = [];
  for (const number of numbers) listings.push(await store.run(`run-${number}`));
  return numbersOf(listings.filter(Boolean));
}
