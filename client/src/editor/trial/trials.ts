import type { Replay } from "#shared/core/replay.ts";
import { clamp } from "../../views/geometry.ts";
import { readDraft } from "../draft/draft.ts";
import { isSameGrid } from "../draft/grid.ts";
import type { Workbench } from "../workbench.ts";
import { type Tracks, tracksOf } from "./take.ts";
import { TrialSource } from "./trial-source.ts";

/** With the map that it was played on. */
const lastTrials = new WeakMap<Workbench, { source: TrialSource; grid: Workbench["draft"]["grid"] }>();

/**
 * Plays the draft, or shows `win` on it. Says whether it could, which it cannot while there are errors.
 * The team is that of the last test, and the others' recordings last until the map changes.
 */
export function beginTrial(bench: Workbench, win?: Replay): boolean {
  const { draft } = bench;
  const { level } = readDraft(draft);
  if (!level) return false;
  const last = lastTrials.get(bench);
  const size = clamp(last?.source.take.tracks.length ?? 1, level.players.min, level.players.max);
  const kept = last && isSameGrid(last.grid, draft.grid) ? last.source : undefined;
  const seat = kept && kept.seat < size && !win ? kept.seat : 0;
  const tracks: Tracks = win
    ? tracksOf(win)
    : Array.from({ length: size }, (_, each) => (each === seat ? [] : (kept?.take.tracks[each] ?? [])));
  const source = Object.assign(new TrialSource(level, tracks, (won) => bench.note({ win: won })), { seat });
  lastTrials.set(bench, { source, grid: draft.grid });
  bench.note({ trial: source });
  return true;
}
