// Draws caves in a fixed order until the solver wins one. Nothing here reads a clock, so an order
// gives the same cave on every machine.

import { hashNumbers } from "../../../core/hash.ts";
import { MAX_SEATS } from "../../../core/input.ts";
import { MAX_DIFFICULTY } from "../../../core/level.ts";
import { parseText } from "../formats/formats.ts";
import type { CaveLevel } from "../level.ts";
import { solve } from "../solver/solve.ts";
import { drawCandidate } from "./candidate.ts";
import type { CaveOrder } from "./ids.ts";
import { Lots } from "./lots.ts";
import { recipeFor } from "./recipe.ts";

/** Small, because drawing another cave is cheaper than a long search, and a cave that takes one is no fun. */
const STATES_A_PROOF = 20_000;
const MAX_CANDIDATES = 500;

interface GeneratedCave {
  /** Its `text` is a level file. */
  readonly level: CaveLevel;
  /** A win for the team that was ordered: a string for each seat. */
  readonly moves: readonly string[];
  /** A win for one digger, since teammates may leave. */
  readonly soloMoves: string;
  /** How many were drawn, this one included. */
  readonly candidates: number;
}

export function generateCave({ difficulty, players, seed }: CaveOrder): GeneratedCave {
  checkRange("difficulty", difficulty, MAX_DIFFICULTY);
  checkRange("players", players, MAX_SEATS);
  const recipe = recipeFor(difficulty, players);
  const lots = new Lots(hashNumbers([seed, difficulty, players]));
  for (let candidates = 1; candidates <= MAX_CANDIDATES; candidates++) {
    const text = drawCandidate(recipe, lots);
    if (text === undefined) continue;
    const { level, warnings } = parseText(text, "");
    if (!level || warnings.length > 0) continue;
    const alone = solve(level, { players: 1, maxStates: STATES_A_PROOF });
    if (!alone.solved) continue;
    const { solved, moves } = players === 1 ? alone : solve(level, { players, maxStates: STATES_A_PROOF });
    if (solved) return { level, moves, soloMoves: alone.moves[0], candidates };
  }
  throw new Error(`none of ${MAX_CANDIDATES} caves from seed ${seed} was won`);
}

function checkRange(name: string, value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most) throw new RangeError(`${name} must be from 1 to ${most}`);
}
