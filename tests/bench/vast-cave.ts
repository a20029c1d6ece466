import { cave } from "#shared/games/cave/cave.ts";

/** By default the largest cave there can be, with the contents of a generated one over and over. */
export function vastCave({ text }, side = 256, settings = "diamonds=999") {
  const rows = text.split("\n").filter((row) => row && !row.includes("="));
  const inner = rows.slice(3, -3).map((row) => row.slice(3, -3).replace(/[^.ODE<( ]/g, "."));
  const tiled = Array.from({ length: side - 3 }, (_, y) => `#${"".padEnd(side - 2, inner[y % inner.length])}#`);
  const wall = "#".repeat(side);
  const lines = [`# ${settings} time=600`, wall, `#P${".".repeat(side - 3)}X`, ...tiled, wall];
  return cave.parse(lines.join("\n"), "Vast")[0].level;
}
