import type { Replay } from "#shared/core/replay.ts";
import { type Draft, textOf } from "../draft/draft.ts";

/** The replay that proves that the draft, as it is now, can be won: the moves of `win`, if they still win it. */
export function proofOf(draft: Draft, win: Replay | undefined): Replay | undefined {
  return win?.level.text === textOf(draft) ? win : undefined;
}
