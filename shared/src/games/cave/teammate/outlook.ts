import type { State } from "../../../core/state.ts";
import { moveOf } from "../controls.ts";
import { NOWHERE } from "../grid.ts";
import type { Chart } from "./chart.ts";
import type { Company } from "./company.ts";
import type { Link } from "./places.ts";
import type { Voice } from "./voice.ts";

/** What a computer teammate has to go on. The chart starts from where it stands. */
export interface Outlook {
  readonly state: State;
  readonly chart: Chart;
  readonly company: Company;
  readonly links: readonly Link[];
  readonly voice: Voice;
}

/** What it would like to do. With no moves, it would like to stay. */
export interface Wish {
  readonly moves: readonly number[];
  /** A teammate wants it, and may know better what it will do to the cave. */
  readonly isOrder?: boolean;
}

export const STAY: Wish = { moves: [] };

/** The chart must know the cell's cost. */
export function walkTo({ chart }: Outlook, at: number): Wish | undefined {
  return at === NOWHERE ? undefined : { moves: chart.wayTo(at).map((direction) => moveOf(direction, false)) };
}

export function walkUpTo({ chart }: Outlook, at: number): Wish {
  return {
    moves: chart
      .wayTo(at)
      .slice(0, -1)
      .map((direction) => moveOf(direction, false)),
  };
}
