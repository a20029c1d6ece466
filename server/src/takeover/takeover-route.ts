// POST /api/takeovers: opens a room at a moment of a replay.

import { promisify } from "node:util";
import express, { type ErrorRequestHandler, type Request, Router } from "express";
import { z } from "zod";
import { quote } from "#shared/core/plain-text.ts";
import { MAX_REPLAY_TICKS } from "#shared/core/replay.ts";
import type { Moment } from "#shared/net/moment.ts";
import { RUN_ID } from "#shared/net/runs.ts";
import { HttpError } from "../http/errors.ts";
import { queryOf } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import { Referee, RefereeBusy } from "../referee/referee.ts";
import type { RoomSettings } from "../rooms/game-room.ts";
import type { Store } from "../store/store.ts";
import { checkFitness } from "./fitness.ts";

const TICK_RANGE = `give a whole number from 0 to ${MAX_REPLAY_TICKS}`;
const wish = z.strictObject({
  tick: z
    .string(TICK_RANGE)
    .regex(/^\d+$/, TICK_RANGE)
    .transform(Number)
    .pipe(z.int(TICK_RANGE).max(MAX_REPLAY_TICKS, TICK_RANGE)),
  replay: z.string().regex(RUN_ID, "this is not the id of a replay").optional(),
});

/** Makes the room, and gives the body of the answer. */
export type RoomOpener = (request: Request, settings: Omit<RoomSettings, "code">) => Promise<object>;

export function takeoverRoute({ library, caves, store, cellBudget, guard }: Site, openRoom: RoomOpener): Router {
  const referee = new Referee();
  const momentIn = async (file: string, tick: number, isUploaded: boolean): Promise<Moment> => {
    const verdict = await referee.play(file, tick);
    if ("error" in verdict) throw new HttpError(422, `The replay cannot be played: ${verdict.error}.`);
    checkFitness(verdict.moment, tick, isUploaded);
    return verdict.moment;
  };

  // As text, so that not even the JSON is read on the rooms' thread.
  const readBody = promisify(express.text({ limit: guard.settings.limits.maxUploadBytes, type: () => true }));
  return Router()
    .post("/", async (request, response) => {
      const { tick, replay: id } = queryOf(request, wish);
      guard.admitNewRoom(request);
      // An upload is read only in its turn, so an address has one in memory at a time.
      const { moment, isHidden } = await guard.inTurn(request, async () => {
        await readBody(request, response);
        const { file, isHidden } = id === undefined ? uploadIn(request) : await storedReplay(store, id);
        return { moment: await momentIn(file, tick, id === undefined), isHidden };
      });
      const { levelId = "", level } = moment;
      // So that the list of rooms knows whether the cave is unlisted. A leader can list even a hidden room.
      if (id !== undefined && library.isForStore(levelId)) await caves.about(levelId);
      cellBudget.makeSpace(guard.addressOf(request), moment.state.cells.length);
      // An uploaded file may claim any id.
      const isIdSound = id !== undefined || library.get(levelId)?.game === level.game;
      const access = isHidden ? "hidden" : "invite";
      const settings = { level: isIdSound ? levelId : "", difficulty: level.difficulty, access, moment } as const;
      response.status(201).json(await openRoom(request, settings));
    })
    .use(explain);
}

interface Original {
  readonly file: string;
  readonly isHidden: boolean;
}

function uploadIn({ body }: Request): Original {
  if (!body) throw new HttpError(400, "Name a replay with ?replay=ID, or send its file as the body.");
  return { file: body, isHidden: true };
}

async function storedReplay(store: Store, id: string): Promise<Original> {
  const [run, file] = await Promise.all([store.run(id), store.replay(id)]);
  if (!run || !file) throw new HttpError(404, `There is no replay ${quote(id)}: the link is wrong or has expired.`);
  return { file, isHidden: run.hidden };
}

const explain: ErrorRequestHandler = (error, _request, _response, next) => {
  if (error instanceof RefereeBusy) next(new HttpError(503, error.message));
  else if (error?.type === "entity.too.large")
    next(new HttpError(413, `The replay is too big: the limit is ${error.limit} bytes.`));
  else next(error);
};
