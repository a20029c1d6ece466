// The states worth coming back to. They are sorted into stages by how near a win they seem, and a
// stage keeps only those that show it something new.

import { copyState, restoreState, type State } from "../../../core/state.ts";
import { cave } from "../cave.ts";
import { BUTTERFLY, DIAMOND, EMPTY, ROCK, speciesOf } from "../elements.ts";
import { AMOEBA_STATE, MAGIC_STATE, POSITION } from "../variables.ts";
import type { Dice } from "./dice.ts";
import type { Trail } from "./trail.ts";
import type { Trial } from "./trial.ts";

const MOST_BYTES = 96 * 1024 * 1024;
const MOST_STAGES = 400;
const MOST_SAVES_A_STAGE = 96;
/** Each try makes a save count as this many steps later. */
const STEPS_A_TRY = 6;
const DRAWN = 3;

/** A bit for each kind of thing that is news in a cell where the stage has not had it. */
const KINDS = Uint8Array.from({ length: 256 }, (_, element) => {
  const kind = [EMPTY, ROCK, DIAMOND, BUTTERFLY].indexOf(speciesOf(element) === BUTTERFLY ? BUTTERFLY : element);
  return kind < 0 ? 0 : 1 << kind;
});

export interface Save {
  readonly state: State;
  readonly trail: Trail;
  /** In steps. Lower is tried sooner and kept longer. */
  lateness: number;
}

interface Stage {
  readonly key: number;
  readonly estimate: number;
  readonly saves: Save[];
  readonly kindsSeen: Uint8Array;
  /** For each cell, the earliest step at which a digger stood in it, plus one. */
  readonly arrivals: Uint16Array;
  earliest: number;
  tries: number;
}

/** How one attempt weighs things up. */
export interface Temper {
  /** How many tries a stage gets before one that is a point worse has its turn. */
  readonly patience: number;
  /** How many points 256 steps are worth. */
  readonly haste: number;
}

export class Archive {
  private readonly stages: Stage[] = [];
  private readonly stageByKey = new Map<number, Stage>();
  private readonly spare: State[] = [];
  private readonly capacity: number;
  private size = 0;
  private temper: Temper = { patience: 1, haste: 0 };

  constructor(
    private readonly trial: Trial,
    private readonly dice: Dice,
  ) {
    const { cells, vars, memo } = trial.state;
    this.capacity = Math.floor(MOST_BYTES / (cells.byteLength + vars.byteLength + memo.byteLength));
  }

  startOver(temper: Temper): void {
    while (this.stages.length > 0) this.drop(this.stages.length - 1);
    this.temper = temper;
  }

  /** Saves the trial's state if it is news. Says whether it was. */
  offer(estimate: number, distance: number): boolean {
    const { state } = this.trial;
    const stage = this.stageOf(estimate);
    const steps = cave.steps(state);
    if (!this.isNews(stage, steps) && !this.dice.oneIn(32)) return false;
    if (steps < stage.earliest) {
      // A quicker way here may well go further too.
      stage.tries -= stage.tries >> 3;
      stage.earliest = steps;
    }
    const copy = this.spare.pop() ?? copyState(state);
    restoreState(copy, state);
    const save = { state: copy, trail: this.trial.trail, lateness: steps + 2 * distance };
    if (stage.saves.length < MOST_SAVES_A_STAGE) {
      stage.saves.push(save);
      this.size++;
    } else {
      const index = this.draw(stage, -1);
      this.spare.push(stage.saves[index].state);
      stage.saves[index] = save;
    }
    while (this.size > this.capacity || this.stages.length > MOST_STAGES) this.drop(this.foremost(-1));
    return true;
  }

  choose(): Save {
    const stage = this.dice.oneIn(6) ? this.dice.pick(this.stages) : this.stages[this.foremost(1)];
    const save = stage.saves[this.draw(stage, 1)];
    stage.tries++;
    save.lateness += STEPS_A_TRY;
    return save;
  }

  private stageOf(estimate: number): Stage {
    const { vars, cells } = this.trial.state;
    const key = estimate * 16 + vars[MAGIC_STATE] * 4 + vars[AMOEBA_STATE];
    let stage = this.stageByKey.get(key);
    if (!stage) {
      const [kindsSeen, arrivals] = [new Uint8Array(cells.length), new Uint16Array(cells.length)];
      stage = { key, estimate, saves: [], kindsSeen, arrivals, earliest: 2 ** 30 - 1, tries: 0 };
      this.stageByKey.set(key, stage);
      this.stages.push(stage);
    }
    return stage;
  }

  private isNews({ kindsSeen, arrivals }: Stage, steps: number): boolean {
    const { cells, vars } = this.trial.state;
    let news = 0;
    for (let at = 0; at < cells.length; at++) {
      const kind = KINDS[cells[at] & 0xff];
      news |= kind & ~kindsSeen[at];
      kindsSeen[at] |= kind;
    }
    const arrival = Math.min(steps + 1, 0xffff);
    for (let seat = 0; seat < this.trial.players; seat++) {
      const at = vars[POSITION + seat];
      if (arrivals[at] !== 0 && arrivals[at] <= arrival) continue;
      arrivals[at] = arrival;
      news = 1;
    }
    return news !== 0;
  }

  /** The index of the most promising stage, or with a sign of -1 the least. */
  private foremost(sign: number): number {
    const { patience, haste } = this.temper;
    let [best, bestRank] = [0, Number.POSITIVE_INFINITY];
    for (let index = 0; index < this.stages.length; index++) {
      const { estimate, earliest, tries } = this.stages[index];
      const rank = sign * ((256 * estimate + haste * earliest) * patience + (sign > 0 ? 256 * tries : 0));
      if (rank >= bestRank) continue;
      best = index;
      bestRank = rank;
    }
    return best;
  }

  /** The index of the best of a few saves, or with a sign of -1 the worst. */
  private draw({ saves }: Stage, sign: number): number {
    let best = this.dice.below(saves.length);
    for (let drawn = 1; drawn < DRAWN; drawn++) {
      const index = this.dice.below(saves.length);
      if (sign * saves[index].lateness < sign * saves[best].lateness) best = index;
    }
    return best;
  }

  private drop(index: number): void {
    const [stage] = this.stages.splice(index, 1);
    this.stageByKey.delete(stage.key);
    this.size -= stage.saves.length;
    for (const { state } of stage.saves) this.spare.push(state);
  }
}
