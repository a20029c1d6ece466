// The states worth coming back to, sorted into stages. Its size is bounded, however long the search.

import { copyState, restoreState, type State } from "../../../core/state.ts";
import { cave } from "../cave.ts";
import type { Dice } from "./dice.ts";
import { mix, type Prospect } from "./prospects.ts";
import { type Save, Stage } from "./stage.ts";
import type { Trial } from "./trial.ts";

const MAX_BYTES = 64 * 1024 * 1024;
const MAX_STAGES = 400;
/** News is judged roughly, so one state in this many is kept without any. */
const KEPT_ANYWAY = 32;
/** One try in this many goes to any stage at all. */
const LONG_SHOTS = 4;
export const HASTE_STEPS = 256;

/** How one attempt weighs things up. */
interface Temper {
  /** How many tries a stage gets before one that costs a point more has its turn. */
  readonly patience: number;
  /** How many points HASTE_STEPS steps cost. */
  readonly haste: number;
}

export class Archive {
  private readonly stages: Stage[] = [];
  private readonly stageByKey = new Map<number, Stage>();
  private readonly spare: State[] = [];
  private readonly capacity: number;
  private saveCount = 0;
  private temper: Temper = { patience: 1, haste: 0 };

  constructor(
    private readonly trial: Trial,
    private readonly dice: Dice,
  ) {
    const { cells, vars, memo } = trial.state;
    this.capacity = Math.floor(MAX_BYTES / (cells.byteLength + vars.byteLength + memo.byteLength));
  }

  startOver(temper: Temper): void {
    while (this.stages.length > 0) this.drop(this.stages.length - 1);
    this.temper = temper;
  }

  /** Saves the trial's state if it is news to its stage. */
  offer(prospect: Prospect): void {
    const { trial, dice } = this;
    const stage = this.stageOf(prospect);
    const steps = cave.steps(trial.state);
    if (!stage.learnFrom(trial, steps) && stage.saves.length > 0 && !dice.oneIn(KEPT_ANYWAY)) return;
    const state = this.spare.pop() ?? copyState(trial.state);
    restoreState(state, trial.state);
    const ousted = stage.keep({ state, trail: trial.trail, prospect, lateness: steps + 2 * prospect.distance }, dice);
    if (ousted) this.spare.push(ousted.state);
    else this.saveCount++;
    // A stage's notes take about as much room as two saves.
    while (this.saveCount + 2 * this.stages.length > this.capacity || this.stages.length > MAX_STAGES) {
      this.drop(this.foremost(-1));
    }
  }

  choose(): Save {
    const { dice, stages } = this;
    return (dice.oneIn(LONG_SHOTS) ? dice.pick(stages) : stages[this.foremost(1)]).choose(dice);
  }

  private stageOf({ cost, situation }: Prospect): Stage {
    const key = mix(situation, cost);
    let stage = this.stageByKey.get(key);
    if (!stage) {
      stage = new Stage(key, cost, this.trial.state.cells.length);
      this.stageByKey.set(key, stage);
      this.stages.push(stage);
    }
    return stage;
  }

  /** The index of the stage whose turn it is, or with a sign of -1 the least promising. */
  private foremost(sign: number): number {
    const { patience, haste } = this.temper;
    let best = 0;
    let bestRank = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.stages.length; index++) {
      const { cost, earliest, tries } = this.stages[index];
      const rank = sign * ((HASTE_STEPS * cost + haste * earliest) * patience + (sign > 0 ? HASTE_STEPS * tries : 0));
      if (rank >= bestRank) continue;
      best = index;
      bestRank = rank;
    }
    return best;
  }

  private drop(index: number): void {
    const [stage] = this.stages.splice(index, 1);
    this.stageByKey.delete(stage.key);
    this.saveCount -= stage.saves.length;
    for (const { state } of stage.saves) this.spare.push(state);
  }
}
