// What the store has kept: records, replays, and a browser's own runs.

import { Router } from "express";
import { z } from "zod";
import { MAX_SEATS } from "#shared/core/input.ts";
import { atDifficulty, MAX_DIFFICULTY } from "#shared/core/level.ts";
import { quote } from "#shared/core/plain-text.ts";
import {
  MAX_RUNS_A_PAGE,
  type RankedRun,
  RECORD_KINDS,
  RUN_ID,
  type RunListing,
  type RunsPage,
  recordKindsOf,
} from "#shared/net/runs.ts";
import { boardOf } from "../store/board.ts";
import { HttpError } from "./errors.ts";
import { levelFor } from "./find-level.ts";
import { sendReplay } from "./replay-file.ts";
import { bodyOf, countUpTo, queryOf } from "./request.ts";
import { secret } from "./secret.ts";
import type { Site } from "./site.ts";

const SHOWCASE_RUNS = 30;

const recordsQuery = z.object({
  level: z.string({ error: "name one level, as in /api/records?level=daily" }),
  difficulty: countUpTo(MAX_DIFFICULTY).default(1),
  players: countUpTo(MAX_SEATS).optional(),
  by: z.enum(RECORD_KINDS).optional(),
  peopleOnly: z.stringbool().default(false),
});
const ownRuns = z.strictObject({
  owner: secret,
  limit: countUpTo(MAX_RUNS_A_PAGE).default(MAX_RUNS_A_PAGE),
  before: z.string().regex(RUN_ID, "it must be the id of a replay").optional(),
});

export function runRoutes(site: Site): Router {
  const { store } = site;
  const routes = Router();

  routes.get("/records", async (request, response) => {
    const { level: wanted, difficulty, players, by: kind, peopleOnly } = queryOf(request, recordsQuery);
    const { id, level } = await levelFor(site, request, wanted);
    const kinds = recordKindsOf(level);
    const by = kind ?? kinds[0];
    if (!kinds.includes(by)) throw new HttpError(400, `"by": ${quote(id)} has no end, so only its score is ranked`);
    if (difficulty > level.harder.length + 1) {
      throw new HttpError(400, `"difficulty": the highest for ${quote(id)} is ${level.harder.length + 1}`);
    }
    const board = boardOf(id, atDifficulty(level, difficulty));
    response.json(ranked(await store.records({ board, by, players, peopleOnly })));
  });

  routes.get("/replays", async (_request, response) => void response.json(await store.showcase(SHOWCASE_RUNS)));

  routes.get("/replays/:id", async (request, response) => {
    const { id } = request.params;
    const gzipped = RUN_ID.test(id) ? await store.gzippedReplay(id) : undefined;
    if (gzipped === undefined) {
      throw new HttpError(404, "There is no such replay: the link is wrong, or the replay has been removed.");
    }
    sendReplay(request, response, id, gzipped);
  });

  // A POST keeps the token out of addresses, and so out of logs.
  routes.post("/runs", async (request, response) => {
    const { owner, limit, before } = bodyOf(request, ownRuns);
    const runs = await store.runsOf(owner, limit + 1, before);
    response.json({ runs: runs.slice(0, limit), hasMore: runs.length > limit } satisfies RunsPage);
  });

  return routes;
}

/** Each team size has its own places, and its runs are together. */
function ranked(runs: readonly RunListing[]): RankedRun[] {
  return runs.map((run, index) => ({
    rank: index + 1 - runs.findIndex(({ players }) => players === run.players),
    ...run,
  }));
}
