// Errands with plates, doors, keys and heavy boulders.

import { DIRECTION_COUNT, opposite } from "../../../../core/direction.ts";
import { DIGGER, EMPTY, has, is, Trait } from "../../elements.ts";
import { isOnPlate } from "../../surroundings.ts";
import { POSITION } from "../../variables.ts";
import { type Errand, goTo, type Idea, isCell, type Outlook, walks } from "../errand.ts";
import { NO_ROOM } from "../rooms.ts";
import type { Sought } from "../ways.ts";
import { SIDES, trackLength } from "./rocks.ts";

const isKeyOrLock: Sought = ({ cells }, at) => has(cells[at], Trait.key | Trait.lock);

export const stepOnPlate: Idea = (outlook, from) =>
  goTo(outlook, from, ({ state }, at) => at !== from && isOnPlate(state, at), outlook.dice.mostlySmall(3));

export const useKey: Idea = (outlook, from) => goTo(outlook, from, isKeyOrLock, outlook.dice.mostlySmall(3));

export const changeRooms: Idea = (outlook, from) => {
  const { rooms } = outlook.ways;
  const isElsewhere: Sought = (_, at) => rooms[at] !== NO_ROOM && rooms[at] !== rooms[from];
  return goTo(outlook, from, isElsewhere, outlook.dice.mostlySmall(7));
};

/** Waits by a shut door, and goes through when it opens. */
export const awaitDoor: Idea = (outlook, from) => {
  const { ways, dice } = outlook;
  const doorway = (at: number) => {
    let direction = 0;
    while (direction < DIRECTION_COUNT && !has(ways.beside(at, direction), Trait.door)) direction++;
    return direction;
  };
  const errand = goTo(outlook, from, (_, at) => doorway(at) < DIRECTION_COUNT, dice.mostlySmall(3));
  if (!errand) return undefined;
  const direction = doorway(errand.goal);
  return errand.waitFor(() => ways.beside(errand.goal, direction) === EMPTY).endWith(walks(direction, 2));
};

/** An errand each for two diggers, who line up beside a heavy boulder and push it together. */
export function heave(outlook: Outlook, front: number, back: number): [Errand, Errand] | undefined {
  const { ways, dice } = outlook;
  const positionOf = (seat: number) => ways.state.vars[POSITION + seat];
  const side = dice.pick(SIDES);
  const isByBoulder: Sought = (_, at) => {
    const beyond = ways.beside(ways.next(at, side), side);
    return has(ways.beside(at, side), Trait.heavy) && (beyond === EMPTY || is(beyond, DIGGER));
  };
  ways.seat = front;
  const first = goTo(outlook, positionOf(front), isByBoulder, dice.mostlySmall(2));
  if (!first) return undefined;
  ways.seat = back;
  const second = goTo(outlook, positionOf(back), isCell(ways.next(first.goal, opposite(side))));
  if (!second) return undefined;
  const toPlate = dice.oneIn(4) ? undefined : trackLength(ways, ways.next(first.goal, side), side);
  const pushes = walks(side, toPlate ?? 1 + dice.mostlySmall(4));
  const areLinedUp = () => positionOf(front) === first.goal && positionOf(back) === second.goal;
  return [first.waitFor(areLinedUp).endWith(pushes), second.waitFor(areLinedUp).endWith(pushes)];
}
