import { Harm } from "./harm.ts";

const TOLL_A_SETBACK = 3;
const MAX_TOLL = 240;
const MEMORY_STEPS = 100;

/** The harm that a digger will do to enter a cell, by how often it has been put off. */
const TOLERANCES = [
  { setbacks: 40, tolerance: Harm.unease | Harm.waste | Harm.trapsSelf },
  { setbacks: 16, tolerance: Harm.unease | Harm.waste },
  { setbacks: 4, tolerance: Harm.unease },
];

/** Cells that a digger has lately failed to enter. They grow dearer, so that it tries other ways. */
export class Grudges {
  private readonly all = new Map<number, { setbacks: number; stepsLeft: number }>();

  bear(at: number): void {
    this.all.set(at, { setbacks: this.setbacksAt(at) + 1, stepsLeft: MEMORY_STEPS });
  }

  /** Call once a step. */
  addTo(tolls: Int32Array): void {
    for (const [at, grudge] of this.all) {
      tolls[at] += Math.min(TOLL_A_SETBACK * grudge.setbacks, MAX_TOLL);
      if (--grudge.stepsLeft === 0) this.all.delete(at);
    }
  }

  toleranceAt(at: number): number {
    return TOLERANCES.find(({ setbacks }) => this.setbacksAt(at) >= setbacks)?.tolerance ?? 0;
  }

  private setbacksAt(at: number): number {
    return this.all.get(at)?.setbacks ?? 0;
  }
}
