// Drafts in the browser's storage, each under a key of its own, so that two tabs never write over each other's.

import { z } from "zod";
import type { Replay } from "#shared/core/replay.ts";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { MAX_SIDE } from "#shared/core/state.ts";
import type { Draft } from "../draft/draft.ts";
import { gridOf, rowsOf } from "../draft/grid.ts";
import type { Lineage } from "../workbench.ts";

const PREFIX = "cavemates.draft.";
const FORMAT_VERSION = 1;

export interface StoredDraft {
  readonly id: string;
  readonly savedAtMs: number;
  readonly draft: Draft;
  readonly lineage: Lineage;
  readonly win?: Replay;
  /** It is blank or a mere copy, so it makes way for the next draft. */
  readonly isUntouched: boolean;
}

const record = z.object({
  format: z.literal(FORMAT_VERSION),
  savedAtMs: z.number(),
  game: z.enum(["cave", "maze"]),
  rows: z.array(z.string().min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE),
  head: z.string(),
  foot: z.string(),
  typed: z.string().optional(),
  lineage: z.object({ remixOf: z.string().optional(), versionOf: z.string().optional() }),
  /** The text of a replay's file. */
  win: z.string().optional(),
  isUntouched: z.boolean(),
});

export function keyOfDraft(id: string): string {
  return PREFIX + id;
}

/** As it is stored, for telling whether another tab has changed it. */
export function rawDraft(id: string): string | undefined {
  try {
    return localStorage.getItem(keyOfDraft(id)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** One that is damaged, or from a later release, is left where it is. */
export function loadDraft(id: string, raw = rawDraft(id)): StoredDraft | undefined {
  const fields = record.safeParse(jsonIn(raw)).data;
  if (!fields) return undefined;
  const { savedAtMs, game, rows, head, foot, typed, lineage, isUntouched } = fields;
  const won = parseReplay(fields.win ?? "");
  const draft = { game, grid: gridOf(rows), head, foot, typed };
  return { id, savedAtMs, draft, lineage, isUntouched, win: "replay" in won ? won.replay : undefined };
}

/** Gives what it wrote, or nothing if storage is full or blocked. Rather than fail, it leaves out the win. */
export function storeDraft({ id, draft: { grid, ...text }, win, ...notes }: StoredDraft): string | undefined {
  const fields = { format: FORMAT_VERSION, ...notes, ...text, rows: rowsOf(grid) };
  return (win && write(id, { ...fields, win: formatReplay(win) })) || write(id, fields);
}

export function removeDraft(id: string): void {
  if (rawDraft(id) !== undefined) localStorage.removeItem(keyOfDraft(id));
}

/** The last to be saved comes first. */
export function listDrafts(): StoredDraft[] {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => loadDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAtMs - a.savedAtMs);
}

function write(id: string, fields: object): string | undefined {
  const raw = JSON.stringify(fields);
  try {
    localStorage.setItem(keyOfDraft(id), raw);
    return raw;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function jsonIn(raw = ""): unknown {
  try {
    return JSON.parse(raw);
  } catch {
    return undefined;
  }
}
