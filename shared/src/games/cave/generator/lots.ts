import { below, FIRST_GAME_VAR, seedRandom } from "../../../core/random.ts";

/** The generator's luck. It deals only in whole numbers, so a seed gives the same cave on every machine. */
export class Lots {
  private readonly table = new Int32Array(FIRST_GAME_VAR);

  constructor(seed: number) {
    seedRandom(this.table, seed);
  }

  /** Both ends count. */
  between(least: number, most: number): number {
    return least + below(this.table, most - least + 1);
  }

  oneIn(n: number): boolean {
    return below(this.table, n) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[below(this.table, choices.length)];
  }

  shuffled<T>(things: readonly T[]): T[] {
    const left = [...things];
    return things.map(() => left.splice(below(this.table, left.length), 1)[0]);
  }
}
