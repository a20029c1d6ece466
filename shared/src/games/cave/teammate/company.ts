import { directionIn } from "../../../core/direction.ts";
import { type Buttons, DIRECTION_BUTTONS, MAX_SEATS, Presence } from "../../../core/input.ts";
import type { State } from "../../../core/state.ts";
import { TICKS_PER_SECOND } from "../../../core/time.ts";
import { NOWHERE, neighbour } from "../grid.ts";
import { POSITION, PRESENCE, STATUS, Status } from "../variables.ts";

/** A tap says where somebody is heading for this long. */
const HEADING_TICKS = TICKS_PER_SECOND;

export interface Mate {
  readonly seat: number;
  isHuman: boolean;
  at: number;
  /** For how many steps it has stood there. */
  stillSteps: number;
  heading: number;
  arrivedAtTick: number;
  /** When it last pressed a direction, which is its heading; Infinity while that is held. */
  triedAtTick: number;
}

/** What one digger has seen of the team. */
export class Company {
  readonly self: Mate;
  /** The others who are in the cave, and not away. */
  mates: readonly Mate[] = [];
  /** A person plays, whether or not their digger is up. */
  hasHuman = false;
  readonly seats = Array.from(
    { length: MAX_SEATS },
    (_, seat): Mate => ({
      seat,
      isHuman: true,
      at: NOWHERE,
      stillSteps: 0,
      heading: 0,
      arrivedAtTick: 0,
      triedAtTick: -Infinity,
    }),
  );

  constructor(
    private readonly state: State,
    seat: number,
  ) {
    this.self = this.seats[seat];
  }

  /** Call once a step. */
  look(botSeats: readonly number[]): void {
    const { vars } = this.state;
    for (const mate of this.seats) {
      const at = vars[POSITION + mate.seat];
      mate.stillSteps = at === mate.at ? mate.stillSteps + 1 : 0;
      if (at !== mate.at) mate.arrivedAtTick = this.state.tick;
      mate.at = at;
      mate.isHuman = !botSeats.includes(mate.seat);
    }
    const present = this.seats.filter(({ seat }) => vars[PRESENCE + seat] && vars[PRESENCE + seat] !== Presence.away);
    this.hasHuman = present.some(({ isHuman }) => isHuman);
    this.mates = present.filter((mate) => mate !== this.self && vars[STATUS + mate.seat] === Status.alive);
  }

  seeButtons(seat: number, { held, pressed }: Buttons): void {
    const mate = this.seats[seat];
    const directions = pressed & DIRECTION_BUTTONS || held & DIRECTION_BUTTONS;
    if (directions) mate.heading = directionIn(directions);
    if (held & DIRECTION_BUTTONS) mate.triedAtTick = Infinity;
    else if (directions || mate.triedAtTick === Infinity) mate.triedAtTick = this.state.tick;
  }

  /** A teammate who is heading into this digger. */
  get jostler(): Mate | undefined {
    const { state, self } = this;
    return this.mates.find((mate) => isHeading(state, mate) && neighbour(state, mate.at, mate.heading) === self.at);
  }
}

export function isHeading({ tick }: State, { triedAtTick }: Mate): boolean {
  return tick < triedAtTick + HEADING_TICKS;
}

/** It has tried to walk on since it was stopped, so it has not just walked up. */
export function isInsisting({ stillSteps, triedAtTick, arrivedAtTick }: Mate): boolean {
  return stillSteps > 0 && triedAtTick >= arrivedAtTick;
}
