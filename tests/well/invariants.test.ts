// What holds at every tick of any shared well, while players mash keys, come and go.

import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_BUTTONS, Button } from "#shared/core/input.ts";
import { columnOf, copyState, rowOf } from "#shared/core/state.ts";
import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { cellsOfPiece, cellsOfShadow } from "#shared/games/well/falling.ts";
import { Piece, shapeOf } from "#shared/games/well/pieces.ts";
import { cellAt, EMPTY, isRowFull, WELL_HEIGHT, widthFor, widthInUse } from "#shared/games/well/stack.ts";
import { well } from "#shared/games/well/well.ts";
import { Match } from "#shared/net/match.ts";
import { levelOf } from "./picture.ts";

const SEATS = [0, 1, 2, 3];
/** Mostly sideways, so that pieces meet. */
const BUTTONS = [
  ...Array(4).fill([Button.left, Button.right]).flat(),
  Button.up,
  Button.secondary,
  Button.down,
  ALL_BUTTONS,
];

const rounds = fc.record({
  seed: fc.integer(),
  seats: fc.uniqueArray(fc.constantFrom(...SEATS), { minLength: 1, maxLength: 2 }),
  pace: fc.integer({ min: 5, max: 9 }),
  actions: fc.array(
    fc.record({
      seat: fc.constantFrom(...SEATS),
      kind: fc.constantFrom(
        "leave",
        "join",
        "join",
        "join",
        "drop",
        "return",
        "return",
        "clear",
        "clear",
        ...Array(30).fill("press"),
      ),
      buttons: fc.constantFrom(...BUTTONS),
    }),
    { minLength: 150, maxLength: 150 },
  ),
});

const countBlocks = ({ cells }) => cells.filter(Boolean).length;

/** Chance would never clear a row, so this fills those that a seat's piece lands in, around it and its teammates. */
function dropIntoFullRows(match, seat) {
  const { state } = match;
  match.receive(seat, { tick: state.tick, held: 0, pressed: Button.action });
  const shadow = cellsOfShadow(state, seat).filter(({ y }) => y >= WELL_HEIGHT / 2);
  const spared = [...shadow, ...SEATS.flatMap((each) => cellsOfPiece(state, each))].map(({ x, y }) => cellAt(x, y));
  for (const { y } of shadow) {
    for (let x = 0; x < widthInUse(state); x++)
      if (!spared.includes(cellAt(x, y))) state.cells[cellAt(x, y)] = Piece.bar;
  }
}

function play({ seed, seats, pace, actions }, afterTick) {
  const match = new Match(well, levelOf(`pace=${pace}`), seats, seed);
  for (const { seat, kind, buttons } of actions) {
    if (kind === "leave") match.leave(seat);
    else if (kind === "join") match.join();
    else if (kind === "clear") dropIntoFullRows(match, seat);
    else if (kind !== "press") match.setAway(seat, kind === "drop");
    else match.receive(seat, { tick: match.state.tick, held: buttons, pressed: buttons });
    for (let i = 0; i < 3 && !match.isOver; i++) {
      const before = copyState(match.state);
      match.tick();
      afterTick(match, before);
    }
  }
  return match;
}

function faultsOf(match, before, seen) {
  const { state, events } = match;
  const width = widthInUse(state);
  const faults = [];
  const falling = SEATS.flatMap((seat) => cellsOfPiece(state, seat));
  if (falling.some(({ x, y }) => x < 0 || x >= width || y < 0 || y >= WELL_HEIGHT)) faults.push("a piece is outside");
  if (falling.some(({ x, y }) => state.cells[cellAt(x, y)] !== EMPTY)) faults.push("a piece is in the stack");
  if (new Set(falling.map(({ x, y }) => cellAt(x, y))).size < falling.length) faults.push("a piece is in another");
  if (width < widthFor(match.seats.length)) faults.push("the well is too narrow");
  for (let y = 0; y < WELL_HEIGHT; y++) if (isRowFull(state, y, width)) faults.push("a row is full");

  let blocks = countBlocks(before);
  let hasCleared = false;
  events.forEach((kind, at, detail) => {
    seen[kind] = (seen[kind] ?? 0) + 1;
    if (kind === WellEvent.cleared) {
      blocks -= width * valueIn(detail).toString(2).replaceAll("0", "").length;
      hasCleared = true;
    }
    if (kind !== WellEvent.locked) return;
    blocks += 4;
    const shape = shapeOf(valueIn(detail) >> 2, valueIn(detail) & 3);
    const cells = shape.map(({ x, y }) =>
      cellAt(columnOf(state, at) + x - shape[0].x, rowOf(state, at) + y - shape[0].y),
    );
    const isHeld = (cell) => rowOf(state, cell) === WELL_HEIGHT - 1 || before.cells[cell + state.width] !== EMPTY;
    if (!hasCleared && !cells.some(isHeld)) faults.push(`seat ${seatOf(detail)} locked in mid-air`);
    for (const cell of cells) before.cells[cell] = 1;
  });
  if (blocks !== countBlocks(state)) faults.push("a block was made or lost");
  return faults;
}

test("nothing overlaps, nothing locks in mid-air, no block is made or lost, and left alone every round ends", () => {
  const seen = {};
  fc.assert(
    fc.property(rounds, (round) => {
      const faults = [];
      const match = play(round, (played, before) => faults.push(...faultsOf(played, before, seen)));
      expect(faults).toEqual([]);
      match.join();
      for (const seat of SEATS) match.setAway(seat, false);
      for (let tick = 0; tick < 30_000 && !match.isOver; tick++) match.tick();
      expect(well.outcome(match.state)).toBe("dead");
    }),
    { seed: 1, numRuns: 12 },
  );
  for (const name of ["blocked", "cleared", "resized"]) expect(seen[WellEvent[name]], name).toBeGreaterThan(10);
});
