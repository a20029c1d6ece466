// From the body of a request to a level that may be played or published, or the reason why it may not.

import { z } from "zod";
import { describeIssue } from "#shared/core/describe-issue.ts";
import type { Level } from "#shared/core/level.ts";
import { formatReplay, replayFrom } from "#shared/core/replay-file.ts";
import { looksLikeBdcff } from "#shared/games/cave/formats/bdcff/bdcff.ts";
import { parseLevels } from "#shared/games/games.ts";
import { judgeProof } from "#shared/games/proof.ts";
import { MAX_SENT_LEVEL_BYTES, PUBLISHED_GAMES, UNTITLED } from "#shared/net/caves.ts";
import { secret } from "../http/secret.ts";
import type { Accepted, Refused } from "./jobs.ts";

const MAX_ID_LENGTH = 1000;

const levelId = z.string().max(MAX_ID_LENGTH);
const draft = z.object({ level: z.string({ error: "it must be the text of a level's file" }) });
const submission = draft.extend({
  replay: z.unknown().optional(),
  owner: secret.optional(),
  remixOf: levelId.optional(),
  versionOf: levelId.optional(),
});

export function judgeDraft(body: Uint8Array): Level | Refused {
  const sent = bodyIn(body, draft);
  return "error" in sent ? sent : levelIn(sent.level, UNTITLED);
}

export function judgeSubmission(body: Uint8Array): Accepted | Refused {
  const sent = bodyIn(body, submission);
  if ("error" in sent) return sent;
  const { level: text, replay: file, ...wishes } = sent;
  const given = replayFrom(file);
  // A level that does not name itself has its file's name in the replay.
  const level = levelIn(text, ("replay" in given && given.replay.level.name) || UNTITLED);
  if ("error" in level) return level;

  if (file === undefined || file === null) {
    return refused(400, "noReplay", `there is no "replay"; send one that wins the ${level.game}`);
  }
  if ("error" in given) return refused(422, "badReplay", given.error);
  const verdict = judgeProof(level, given.replay);
  if ("error" in verdict) return refused(422, verdict.reason, verdict.error);

  const { game, name, author, width, height, quota, time } = level;
  // A smaller team than the one that won may have no way to.
  const players = { min: verdict.players, max: level.players.max };
  const proof = { players: verdict.players, ticks: verdict.replay.result.ticks };
  const facts = { game, name, author, width, height, quota, time, players, proof };
  return { ...wishes, facts, text, proof: formatReplay(verdict.replay) };
}

function bodyIn<Body extends { level: string }>(body: Uint8Array, schema: z.ZodType<Body>): Body | Refused {
  const json = jsonIn(body);
  if (json === undefined) return refused(400, "badLevel", 'the body is not JSON; send {"level": TEXT}');
  const parsed = schema.safeParse(json);
  if (!parsed.success) return refused(400, "badLevel", describeIssue(parsed.error));
  const bytes = Buffer.from(parsed.data.level);
  if (bytes.length > MAX_SENT_LEVEL_BYTES) {
    return refused(413, "tooBig", `the level is too big: the limit is ${MAX_SENT_LEVEL_BYTES} bytes`);
  }
  // As it will come back from the store, which has no way to keep half of a surrogate pair.
  return { ...parsed.data, level: bytes.toString() };
}

function jsonIn(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

function levelIn(text: string, untitled: string): Level | Refused {
  // Its shapes would be drawn again for every round, on the rooms' thread, and a few lines can take a fifth of a second.
  if (looksLikeBdcff(text)) return refused(422, "badLevel", "it is BDCFF; send what `cavemates convert` makes of it");
  const levels = parseLevels(text, untitled);
  if (levels.length > 1) return refused(422, "badLevel", `the file holds ${levels.length} levels; send one at a time`);
  const [{ level, errors }] = levels;
  if (!level) {
    const [{ message, line, column }] = errors;
    const place = line === undefined ? "" : ` at line ${line}, column ${column}`;
    return { ...refused(422, "badLevel", `the level has an error${place}: ${message}`), line, column };
  }
  if (PUBLISHED_GAMES.some((game) => game === level.game)) return level;
  return refused(422, "badLevel", `the level is a ${level.game}, and only caves and mazes are taken`);
}

function refused(status: number, reason: Refused["reason"], error: string): Refused {
  return { status, reason, error };
}
