// The JSON form of a replay, described in docs/reference.md.

import { z } from "zod";
import { describeIssue } from "./describe-issue.ts";
import { NO_HOUSE_RULES, OUTCOMES } from "./game.ts";
import { MAX_INPUT, MAX_SEATS } from "./input.ts";
import { MAX_DIFFICULTY, MAX_LEVEL_BYTES } from "./level.ts";
import { type InputChange, MAX_REPLAY_TICKS, type Replay } from "./replay.ts";

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const FORMAT_VERSION = 1;

/** Why a replay cannot be played. A page words the `kind` in its own language. */
export interface ReplayFault {
  readonly kind: "notReplay" | "damaged" | "tooNew";
  readonly error: string;
}

const count = z.int().min(0);
const seat = count.max(MAX_SEATS - 1);
const inputChange = z.tuple([count, seat, count.max(MAX_INPUT)]);

const header = z.object({ format: z.int().min(1) });
const body = z.object({
  game: z.string(),
  rules: z.int().min(1),
  level: z.object({
    id: z.string().optional(),
    name: z.string(),
    text: z.string().max(MAX_LEVEL_BYTES),
    difficulty: z.int().min(1).max(MAX_DIFFICULTY).default(1),
  }),
  seed: z.int(),
  houseRules: z.object({ friendlyStun: z.boolean() }).default(NO_HOUSE_RULES),
  inputs: z.array(inputChange).refine(isInTickOrder, "the ticks are out of order"),
  result: z.object({
    outcome: z.enum(OUTCOMES),
    ticks: count.max(MAX_REPLAY_TICKS),
    score: z.int(),
    diamonds: count,
    hash: z.string(),
  }),
  crew: z.array(z.object({ tick: count, seat, name: z.string(), bot: z.boolean() })).optional(),
  playedAt: z.iso.datetime().optional(),
  takenOverAt: count.optional(),
});

/** One field a line, which keeps a replay short and its diffs readable. */
export function formatReplay(replay: Replay): string {
  const fields = Object.entries({ format: FORMAT_VERSION, ...replay }).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(",\n")}\n}\n`;
}

export function parseReplay(text: string): { replay: Replay } | ReplayFault {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const kind = /^\s*\{\s*"format"/.test(text) ? "damaged" : "notReplay";
    return { kind, error: "this is not a replay, or it is cut short: it is not valid JSON" };
  }
  return replayFrom(json);
}

export function replayFrom(json: unknown): { replay: Replay } | ReplayFault {
  const format = header.safeParse(json).data?.format;
  if (format === undefined) return { kind: "notReplay", error: 'this is not a replay: it has no "format" number' };
  if (format > FORMAT_VERSION) {
    return { kind: "tooNew", error: `this replay has format ${format}, from a newer Cavemates; update to play it` };
  }
  const parsed = body.safeParse(json);
  return parsed.success ? { replay: parsed.data } : damagedAt(describeIssue(parsed.error));
}

export function damagedAt(place: string): ReplayFault {
  return { kind: "damaged", error: `this replay is damaged at ${place}` };
}

function isInTickOrder(changes: readonly InputChange[]): boolean {
  return changes.every(([tick], index) => index === 0 || tick >= changes[index - 1][0]);
}
