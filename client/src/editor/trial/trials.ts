import type { Replay } from "#shared/core/replay.ts";
import { clamp } from "../../views/geometry.ts";
import { readDraft } from "../draft/draft.ts";
import type { Workbench } from "../workbench.ts";
import { type Tracks, tracksOf } from "./take.ts";
import { TrialSource } from "./trial-source.ts";

const lastTrials = new WeakMap<Workbench, TrialSource>();

/**
 * Plays the draft, or shows `win` on it. Says whether it could, which it cannot while there are errors.
 * The team is that of the last test, and the others keep their recordings, whatever has been edited since.
 */
export function beginTrial(bench: Workbench, win?: Replay): boolean {
  const { level } = readDraft(bench.draft);
  if (!level) return false;
  const last = lastTrials.get(bench);
  const size = clamp(last?.take.tracks.length ?? 1, level.players.min, level.players.max);
  const seat = last && last.seat < size && !win ? last.seat : 0;
  const tracks: Tracks = win
    ? tracksOf(win)
    : Array.from({ length: size }, (_, each) => (each === seat ? [] : (last?.take.tracks[each] ?? [])));
  const source = Object.assign(new TrialSource(level, tracks, (won) => bench.note({ win: won })), { seat });
  lastTrials.set(bench, source);
  bench.note({ trial: source });
  return true;
}
