import type { State } from "../../../core/state.ts";
import { BUTTERFLY, DIAMOND, EMPTY, HEAVY_BOULDER, MARK, ROCK, speciesOf } from "../elements.ts";
import type { Dice } from "./dice.ts";
import type { Prospect } from "./prospects.ts";
import type { Trail } from "./trail.ts";
import type { Trial } from "./trial.ts";

const MAX_SAVES = 96;
/** Each try makes a save count as this many steps later. */
const STEPS_A_TRY = 6;
const SAVES_DRAWN = 3;
const LATEST = 0xffff;

/** A bit for each kind of thing that is news in a cell where a stage has not had it. */
const KINDS = Uint8Array.from({ length: MARK }, (_, element) => {
  const species = speciesOf(element) === BUTTERFLY ? BUTTERFLY : element;
  const kind = [EMPTY, ROCK, HEAVY_BOULDER, DIAMOND, BUTTERFLY].indexOf(species);
  return kind < 0 ? 0 : 1 << kind;
});

export interface Save {
  readonly state: State;
  readonly trail: Trail;
  readonly prospect: Prospect;
  /** In steps. Lower is tried sooner and kept longer. */
  lateness: number;
}

/** Saved states that seem equally near a win, and what has been seen in them. */
export class Stage {
  readonly saves: Save[] = [];
  tries = 0;
  /** The fewest steps in which it has been reached. */
  earliest = LATEST;
  private readonly kindsSeen: Uint8Array;
  /** For each cell, the earliest step at which a digger stood in it. */
  private readonly arrivals: Uint16Array;

  constructor(
    readonly key: number,
    readonly cost: number,
    cellCount: number,
  ) {
    this.kindsSeen = new Uint8Array(cellCount);
    this.arrivals = new Uint16Array(cellCount).fill(LATEST);
  }

  /** Takes in the trial's state. Says whether a thing is somewhere new in it, or a digger somewhere sooner. */
  learnFrom(trial: Trial, steps: number): boolean {
    const { kindsSeen, arrivals } = this;
    const { cells } = trial.state;
    let news = 0;
    for (let at = 0; at < cells.length; at++) {
      const kind = KINDS[cells[at] & 0xff];
      news |= kind & ~kindsSeen[at];
      kindsSeen[at] |= kind;
    }
    for (let seat = 0; seat < trial.players; seat++) {
      if (arrivals[trial.positionOf(seat)] <= steps) continue;
      arrivals[trial.positionOf(seat)] = steps;
      news = 1;
    }
    if (steps < this.earliest) {
      // A quicker way here may well go further too.
      this.tries -= this.tries >> 3;
      this.earliest = steps;
    }
    return news !== 0;
  }

  /** Gives the save that had to make room, if one did. */
  keep(save: Save, dice: Dice): Save | undefined {
    const index = this.saves.length < MAX_SAVES ? this.saves.length : this.draw(dice, -1);
    const ousted = this.saves.at(index);
    this.saves[index] = save;
    return ousted;
  }

  choose(dice: Dice): Save {
    const save = this.saves[this.draw(dice, 1)];
    this.tries++;
    save.lateness += STEPS_A_TRY;
    return save;
  }

  /** The index of the best of a few saves, or with a sign of -1 the worst. */
  private draw(dice: Dice, sign: number): number {
    const { saves } = this;
    let best = dice.below(saves.length);
    for (let drawn = 1; drawn < SAVES_DRAWN; drawn++) {
      const index = dice.below(saves.length);
      if (sign * saves[index].lateness < sign * saves[best].lateness) best = index;
    }
    return best;
  }
}
