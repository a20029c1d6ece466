// A tick's work grows with a level's area, and nobody has vouched for a player's level. So the rooms that are taken
// over, or on a large draft or published cave, share a budget of cells.

import type { IncomingMessage } from "node:http";
import type { Level } from "#shared/core/level.ts";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { isCaveId } from "#shared/net/caves.ts";
import type { Guard } from "../guard/guard.ts";
import { A_WHILE_SECONDS, refusal } from "../guard/refusals.ts";
import { HttpError } from "../http/errors.ts";
import type { Library } from "../levels/library.ts";
import type { BudgetedRoom, Directory } from "./directory.ts";

/** One that is taken over keeps its replay in memory. */
export const MAX_BUDGETED_ROOMS = 100;
/** In all those rooms. If every one of these cells were busy on every tick, half of the tick would be left. */
export const MAX_BUDGETED_CELLS = 120_000;
/** A player's level of up to this many costs about what a shipped one does, and is not counted. */
const MAX_FREE_CELLS = 2500;

export function budgetedCellsOf(levelId: string, { width, height }: Level): number {
  return (isCaveId(levelId) || isDraftId(levelId)) && width * height > MAX_FREE_CELLS ? width * height : 0;
}

export class CellBudget {
  constructor(
    private readonly directory: Directory,
    private readonly library: Library,
    private readonly guard: Guard,
  ) {}

  /** Closes deserted rooms if need be, and throws if that is not enough. The room `exceptId` is about to give its cells up. */
  makeSpace(address: string, cells: number, exceptId?: string): void {
    const { directory, guard } = this;
    if (cells === 0) return;
    const [rooms, ownIds] = [directory.budgetedRooms().filter(({ id }) => id !== exceptId), guard.roomsOf(address)];
    const ownRooms = rooms.filter(({ id }) => ownIds.includes(id));
    const own = ownRoomsInTheWay(cells, ownRooms, guard.settings.limits.maxTakeoverShare / 100);
    const rest = rooms.filter((room) => !own.includes(room));
    for (const room of [...own, ...roomsInTheWay(cells, rest)]) directory.closeRoom(room);
  }

  /** Of a level that is at hand. */
  cellsOf(levelId: string): number {
    const level = this.library.get(levelId);
    return level ? budgetedCellsOf(levelId, level) : 0;
  }

  /** An address's large rooms are opened one at a time, so that each counts against the next. */
  open<Room>(request: IncomingMessage, levelId: string, make: () => Promise<Room>): Promise<Room> {
    const cells = this.cellsOf(levelId);
    if (cells === 0) return make();
    return this.guard.inTurn(request, () => {
      this.makeSpace(this.guard.addressOf(request), cells);
      return make();
    });
  }
}

/** The deserted ones among `rooms`, the oldest first, that must close for `cells` more. Throws if even that is not enough. */
export function roomsInTheWay(cells: number, rooms: readonly BudgetedRoom[]): BudgetedRoom[] {
  const inTheWay = toClose(cells, rooms, MAX_BUDGETED_ROOMS, MAX_BUDGETED_CELLS);
  if (inTheWay) return inTheWay;
  const limit = `${MAX_BUDGETED_ROOMS} rooms that are taken over or on a player's large cave, or of ${MAX_BUDGETED_CELLS} cells in them`;
  throw new HttpError(503, `This server has its limit of ${limit}. Try again later.`, "busy");
}

/** The same among the rooms of one address, which may fill only a `share` of the limits, but may always have one. */
function ownRoomsInTheWay(cells: number, rooms: readonly BudgetedRoom[], share: number): BudgetedRoom[] {
  const inTheWay = toClose(cells, rooms, share * MAX_BUDGETED_ROOMS, Math.max(share * MAX_BUDGETED_CELLS, cells));
  if (!inTheWay) throw refusal("tooManyRooms", A_WHILE_SECONDS);
  return inTheWay;
}

function toClose(
  wantedCells: number,
  rooms: readonly BudgetedRoom[],
  maxRooms: number,
  maxCells: number,
): BudgetedRoom[] | undefined {
  const deserted = rooms.filter(({ isDeserted }) => isDeserted);
  let cells = rooms.reduce((sum, room) => sum + room.cells, wantedCells);
  for (let closed = 0; closed <= deserted.length; closed++) {
    if (rooms.length - closed < maxRooms && cells <= maxCells) return deserted.slice(0, closed);
    cells -= deserted[closed]?.cells ?? 0;
  }
  return undefined;
}
