import type { State } from "#shared/core/state.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { fixturesOf, isPressed } from "#shared/games/cave/doors.ts";
import { DOOR, PLATE, TIMED_LINK } from "#shared/games/cave/elements.ts";
import { DOORS_SHUT_TICK } from "#shared/games/cave/variables.ts";
import type { Mixer } from "../../audio/mixer.ts";
import { placingOf } from "../../audio/placing.ts";
import { SOUNDS } from "./sounds.ts";

/** For this long before the doors shut, it ticks twice as fast. */
const HURRY_TICKS = 2 * TICKS_PER_SECOND;

/** The ticking of one round's timed doors, while their time runs out. */
export class DoorClock {
  private readonly doors: readonly number[];
  private readonly plates: readonly number[];
  private lastBeat = 0;

  constructor(readonly state: State) {
    const fixtures = fixturesOf(state);
    const cellsOf = (wanted: number): number[] => fixtures.flatMap(({ at, element }) => (element === wanted ? at : []));
    this.doors = cellsOf(DOOR + TIMED_LINK);
    this.plates = cellsOf(PLATE + TIMED_LINK);
  }

  /** The plate ticks too, for whoever has a long way to run from it. */
  follow(mixer: Mixer, ears: readonly number[]): void {
    const { state, doors, plates } = this;
    const isHeld = plates.some((at) => isPressed(state.cells[at]));
    const ticksLeft = isHeld ? 0 : Math.max(0, state.vars[DOORS_SHUT_TICK] - state.tick);
    const beatTicks = ticksLeft > HURRY_TICKS ? TICKS_PER_SECOND : TICKS_PER_SECOND / 2;
    const beat = beatTicks * Math.ceil(ticksLeft / beatTicks);
    if (beat > 0 && beat < this.lastBeat) {
      for (const at of [...doors, ...plates]) mixer.request(SOUNDS.doorTicks, placingOf(state, at, ears));
    }
    this.lastBeat = beat;
  }
}
