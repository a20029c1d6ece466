// Wells drawn as pictures. A picture is the well's lowest rows, without its walls, and its width says
// how many play. `1` to `4` are their falling pieces, `O` is a block and `.` is rubble. A seat whose
// piece is not drawn keeps the one that it was dealt, at the top.

import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { cellsOfPiece, cellsOfShadow } from "#shared/games/well/falling.ts";
import { Piece, shapeOf } from "#shared/games/well/pieces.ts";
import { cellAt, EMPTY, RUBBLE, SOLO_WIDTH, STRIP_WIDTH, WELL_HEIGHT } from "#shared/games/well/stack.ts";
import { KIND, LOWEST_Y, NEXT_KIND, TURN, X, Y } from "#shared/games/well/variables.ts";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { Round } from "../rules/round.ts";

const EVENT_NAMES = Object.keys(WellEvent);
const CELLS = { O: Piece.square, ".": RUBBLE };

export const levelOf = (settings = "", ...map) =>
  well.parse([`# game=well ${settings}`, ...map].join("\n"), "well")[0].level;

/** With `top`, the picture is the highest rows instead. `next` is the kind that each seat is dealt next. */
export function draw(picture, { settings, top = false, next = [] } = {}) {
  const seats = [...Array(1 + (picture[0].length - SOLO_WIDTH) / STRIP_WIDTH).keys()];
  const match = new Match(well, levelOf(settings), seats);
  const { state } = match;
  const firstRow = top ? 0 : WELL_HEIGHT - picture.length;
  const tiles = picture.flatMap((row, y) => [...row].map((tile, x) => ({ tile, x, y: firstRow + y })));
  for (const { tile, x, y } of tiles) state.cells[cellAt(x, y)] = CELLS[tile] ?? EMPTY;
  for (const seat of seats)
    place(
      state,
      seat,
      tiles.filter(({ tile }) => tile === `${seat + 1}`),
    );
  state.vars.set(next, NEXT_KIND);
  return new WellRound(match, firstRow, firstRow + picture.length);
}

export const after = (moves, picture, settings) => draw(picture, settings).pictureAfter(moves);

/** A step is a tick here. */
class WellRound extends Round {
  /** The picture is of the rows from `firstRow` up to, but not including, `endRow`. */
  constructor(match, firstRow, endRow) {
    const { state } = match;
    super(match, (kind, at, detail) => {
      this.log.push({ name: EVENT_NAMES[kind], tick: state.tick, at, seat: seatOf(detail), value: valueIn(detail) });
    });
    Object.assign(this, { log: [], firstRow, endRow });
  }

  /** Those so far that have this name. */
  events(name) {
    return this.log.filter((event) => event.name === name);
  }

  ticksOf(name) {
    return this.events(name).map((event) => event.tick);
  }

  /** The first seat presses `pressed`, and holds `held` for some ticks. */
  hold(held, ticks, pressed = held) {
    for (let i = 0; i < ticks; i++) {
      this.match.receive(0, { tick: this.state.tick + 1, held, pressed: i === 0 ? pressed : 0 });
      this.match.tick();
    }
    return this;
  }

  get picture() {
    return this.pictureWith(cellsOfPiece);
  }

  get shadows() {
    return this.pictureWith(cellsOfShadow);
  }

  pictureWith(cellsOf) {
    const rows = this.summary.grid.map((row) => [...row.slice(1, -1).replaceAll("P", " ")]);
    for (const seat of this.match.seats) for (const { x, y } of cellsOf(this.state, seat)) rows[y][x] = seat + 1;
    return rows.slice(this.firstRow, this.endRow).map((row) => row.join(""));
  }
}

function place({ vars }, seat, cells) {
  if (cells.length === 0) return;
  for (const kind of Object.values(Piece)) {
    for (const turn of [0, 1, 2, 3]) {
      const shape = shapeOf(kind, turn).toSorted((a, b) => a.y - b.y || a.x - b.x);
      const [x, y] = [cells[0].x - shape[0].x, cells[0].y - shape[0].y];
      if (!shape.every((cell, i) => cells[i].x === x + cell.x && cells[i].y === y + cell.y)) continue;
      for (const [name, value] of [
        [KIND, kind],
        [TURN, turn],
        [X, x],
        [Y, y],
        [LOWEST_Y, y],
      ])
        vars[name + seat] = value;
      return;
    }
  }
  throw new Error(`the cells marked ${seat + 1} are no piece`);
}
