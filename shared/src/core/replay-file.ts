// The JSON form of a replay, described in docs/replays.md.

import { z } from "zod";
import { MAX_LABEL_LENGTH } from "./common-settings.ts";
import { describeIssue } from "./describe-issue.ts";
import { NO_HOUSE_RULES, OUTCOMES } from "./game.ts";
import { EMPTY_SEAT, MAX_INPUT, MAX_SEATS, Presence, presenceOf } from "./input.ts";
import { MAX_DIFFICULTY, MAX_LEVEL_BYTES } from "./level.ts";
import { toLabel } from "./plain-text.ts";
import { type InputChange, MAX_CREW_ENTRIES, MAX_RECORDED_INPUTS, MAX_REPLAY_TICKS, type Replay } from "./replay.ts";

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const FORMAT_VERSION = 1;
/** Of any text but the level's. */
const MAX_TEXT_LENGTH = 1000;
const MAX_SHOWN_NAME_LENGTH = 40;

/** Why a replay cannot be played. A page words the `kind` in its own language. */
export interface ReplayFault {
  readonly kind: "notReplay" | "damaged" | "tooNew";
  readonly error: string;
}

const count = z.int().min(0);
const label = z.string().max(MAX_TEXT_LENGTH);
const crewEntry = z.object({
  tick: count.max(MAX_REPLAY_TICKS),
  seat: count.max(MAX_SEATS - 1),
  name: label.transform((name) => toLabel(name, MAX_SHOWN_NAME_LENGTH)),
  bot: z.boolean(),
});

const header = z.object({ format: z.int().min(1) });
const body = z.object({
  game: label,
  rules: z.int().min(1),
  level: z.object({
    id: label.optional(),
    name: label.transform((name) => toLabel(name, MAX_LABEL_LENGTH)),
    text: z.string().max(MAX_LEVEL_BYTES),
    difficulty: z.int().min(1).max(MAX_DIFFICULTY).default(1),
  }),
  seed: z
    .int()
    .min(-(2 ** 31))
    .max(2 ** 32 - 1),
  houseRules: z.object({ friendlyStun: z.boolean() }).default(NO_HOUSE_RULES),
  // Each is checked by `faultIn`, which stops at the first fault: a schema would list half a million.
  inputs: z.array(z.custom<InputChange>()).max(MAX_RECORDED_INPUTS),
  result: z.object({
    outcome: z.enum(OUTCOMES),
    ticks: count.max(MAX_REPLAY_TICKS),
    score: z.int(),
    diamonds: count,
    hash: label,
  }),
  crew: z.array(z.unknown()).max(MAX_CREW_ENTRIES).pipe(z.array(crewEntry)).optional(),
  playedAt: z.iso.datetime().max(MAX_TEXT_LENGTH).optional(),
  takenOverAt: count.max(MAX_REPLAY_TICKS).optional(),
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
  if (!parsed.success) return damagedAt(describeIssue(parsed.error));
  return faultIn(parsed.data) ?? { replay: parsed.data };
}

export function damagedAt(place: string): ReplayFault {
  return { kind: "damaged", error: `this replay is damaged at ${place}` };
}

function faultIn({ inputs, result }: Replay): ReplayFault | undefined {
  for (const [index, change] of inputs.entries()) {
    const fault = faultOf(change, inputs[index - 1]?.[0] ?? 0, result.ticks);
    if (fault) return damagedAt(`"inputs.${index}": ${fault}`);
  }
  return undefined;
}

function faultOf(change: unknown, earliestTick: number, lastTick: number): string | undefined {
  const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
  if (!Array.isArray(change) || change.length !== 3 || !change.every(isCount)) {
    return "expected a tick, a seat and an input, each a whole number from 0";
  }
  const [tick, seat, input]: number[] = change;
  if (tick < earliestTick) return "the ticks are out of order";
  if (tick > lastTick) return `tick ${tick} is after the last one, ${lastTick}`;
  if (seat >= MAX_SEATS) return `no game has a seat ${seat}`;
  const hasOnlyKnownBits = input <= MAX_INPUT && (input & ~MAX_INPUT) === 0;
  if (!hasOnlyKnownBits || (presenceOf(input) === Presence.empty && input !== EMPTY_SEAT))
    return `${input} is no input`;
  return undefined;
}
