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
import { playMoves } from "#shared/net/moves.ts";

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

  const events = [];
  const tick = match.tick.bind(match);
  match.tick = () => {
    tick();
    match.events.forEach((kind, at, detail) => {
      events.push({ name: EVENT_NAMES[kind], tick: state.tick, at, seat: seatOf(detail), value: valueIn(detail) });
    });
  };
  const pictureWith = (cellsOf) => {
    const rows = round.summary.grid.map((row) => [...row.slice(1, -1).replaceAll("P", " ")]);
    for (const seat of match.seats) for (const { x, y } of cellsOf(state, seat)) rows[y][x] = seat + 1;
    return rows.slice(firstRow, firstRow + picture.length).map((row) => row.join(""));
  };

  const round = {
    match,
    state,
    /** Those so far that have this name. */
    events: (name) => events.filter((event) => event.name === name),
    ticksOf: (name) => round.events(name).map((event) => event.tick),
    /** Plays one move string per seat, a character a tick. */
    play(...moves) {
      const longest = Math.max(...moves.map(({ length }) => length));
      playMoves(
        match,
        moves.map((seatMoves) => ".".repeat(state.tick) + seatMoves),
        state.tick + longest,
      );
      return round;
    },
    wait: (ticks) => round.play(".".repeat(ticks)),
    /** The first seat presses `pressed`, and holds `held` for some ticks. */
    hold(held, ticks, pressed = held) {
      for (let i = 0; i < ticks; i++) {
        match.receive(0, { tick: state.tick + 1, held, pressed: i === 0 ? pressed : 0 });
        match.tick();
      }
      return round;
    },
    get picture() {
      return pictureWith(cellsOfPiece);
    },
    get shadows() {
      return pictureWith(cellsOfShadow);
    },
    get summary() {
      return well.summarise(state);
    },
    get outcome() {
      return well.outcome(state);
    },
  };
  return round;
}

/** The picture after a number of ticks, or after a move string (or one for each seat). */
export function after(moves, picture, options) {
  const round = draw(picture, options);
  return (typeof moves === "number" ? round.wait(moves) : round.play(...[moves].flat())).picture;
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
