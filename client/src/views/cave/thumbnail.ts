import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { DIRT, EMPTY } from "#shared/games/cave/elements.ts";
import { contextOf } from "../surface.ts";

/** Paints a whole cave, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const context = contextOf(canvas);
  const cellPx = Math.min(canvas.width / state.width, canvas.height / state.height);
  state.cells.forEach((cell, at) => {
    context.fillStyle = cell === EMPTY ? "#1a1312" : cell === DIRT ? "#7a4e31" : "#414e63";
    context.fillRect(columnOf(state, at) * cellPx, rowOf(state, at) * cellPx, cellPx, cellPx);
  });
}
