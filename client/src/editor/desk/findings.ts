import type { Problem } from "#shared/core/level.ts";
import { type Draft, readDraft } from "../draft/draft.ts";

/** One of the problems that `check` finds. */
export interface Finding extends Problem {
  /** Else it is a warning, and the draft can be played. */
  readonly isError: boolean;
  /** The cell that it is about, if it is about one. */
  readonly at?: number;
  /** Every cell to mark, from `at` on. Like problems are one finding. */
  readonly cells: readonly number[];
}

export function findingsOf(draft: Draft): Finding[] {
  const { errors, warnings } = readDraft(draft);
  return [...errors, ...warnings].map((problem) => ({ ...problem, cells: [], isError: errors.includes(problem) }));
}

/** In the language in use. */
export function lineOf({ message }: Finding): string {
  return message;
}
