// Which landmark stands where.

import { CAMPS, DENS, type Drawing, GATES, HOARDS, STRONGROOMS } from "./landmarks.ts";
import type { Lots } from "./lots.ts";
import { PLOT, type Recipe } from "./recipe.ts";
import { type Sketch, Tile } from "./sketch.ts";

interface Plot {
  readonly column: number;
  readonly row: number;
}

/** Puts a landmark in every plot, and says which strongrooms are among them. */
export function settlePlots(sketch: Sketch, recipe: Recipe, lots: Lots): Drawing[] {
  const { columns, rows, enemies, species } = recipe;
  const plots = Array.from({ length: columns * rows }, (_, at) => ({
    column: at % columns,
    row: Math.floor(at / columns),
  }));
  const camp = { column: lots.pick([0, columns - 1]), row: lots.between(0, rows - 1) };
  const distance = ({ column, row }: Plot): number => Math.abs(column - camp.column) + Math.abs(row - camp.row);
  const [, nextDoor, ...further] = lots.shuffled(plots).sort((a, b) => distance(a) - distance(b));
  const gate = further.splice(-1)[0];

  const dens = deal(DENS, lots.between(enemies.min, enemies.max), lots).map((den) => {
    const guard = lots.pick(species);
    return den.map((row) => row.replace("?", guard));
  });
  const strongrooms = [
    ...(recipe.hasLock && lots.oneIn(2) ? [STRONGROOMS.locked] : []),
    ...(recipe.hasHeavyBoulder && lots.oneIn(2) ? [STRONGROOMS.blocked] : []),
  ];
  // The first thing that a team comes to is never a danger.
  const [firstHoard, ...hoards] = deal(HOARDS, 1 + further.length - dens.length - strongrooms.length, lots);
  const others = lots.shuffled([...dens, ...strongrooms, ...hoards]);

  const settle = ({ column, row }: Plot, drawing: Drawing): void => {
    const left = 1 + column * PLOT.width + lots.between(0, PLOT.width - 1 - drawing[0].length);
    const top = 1 + row * PLOT.height + lots.between(0, PLOT.height - 1 - drawing.length);
    // A way in at the side must not face the border.
    const isMirrored = column === 0 || (column < columns - 1 && lots.oneIn(2));
    sketch.stamp(left, top, isMirrored ? drawing.map((line) => [...line].reverse().join("")) : drawing);
  };
  settle(camp, lots.pick(Object.values(CAMPS)));
  settle(gate, lots.pick(Object.values(GATES)));
  settle(nextDoor, firstHoard);
  for (const [index, plot] of further.entries()) settle(plot, others[index]);
  return strongrooms;
}

export function diamondsIn(drawings: readonly Drawing[]): number {
  return [...drawings.flat().join("")].filter((tile) => tile === Tile.diamond).length;
}

/** None comes twice until all have come. */
function deal(drawings: Readonly<Record<string, Drawing>>, count: number, lots: Lots): Drawing[] {
  const deck = lots.shuffled(Object.values(drawings));
  return Array.from({ length: count }, (_, index) => deck[index % deck.length]);
}
