import type { Replay } from "#shared/core/replay.ts";
import { judgeProof } from "#shared/games/proof.ts";
import { type Draft, readDraft } from "../draft/draft.ts";

/** The replay that proves that the draft, as it is now, can be won: the moves of one of `wins`, if they still win it. */
export function proofOf(draft: Draft, wins: readonly Replay[]): Replay | undefined {
  const { level } = readDraft(draft);
  if (!level) return undefined;
  const { game, name, text, seed } = level;
  for (const win of wins) {
    const verdict = judgeProof(level, { ...win, game, level: { name, text, difficulty: 1 }, seed });
    if ("replay" in verdict) return verdict.replay;
  }
  return undefined;
}
