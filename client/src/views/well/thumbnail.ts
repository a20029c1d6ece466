import type { State } from "#shared/core/state.ts";
import { IS_DIG, QUOTA } from "#shared/games/well/variables.ts";
import { numeral } from "../countdown.ts";
import { line, placed } from "../pen.ts";
import { SPRITE_UNITS } from "../sprite.ts";
import { contextOf } from "../surface.ts";
import { WellView } from "./well-view.ts";

/** Paints a whole well, fitted into the canvas's present size. */
export function paintThumbnail(canvas: HTMLCanvasElement, state: State): void {
  const view = new WellView({ state, confirmed: state, lobby: undefined, own: [] });
  view.purpose = "preview";
  view.draw(contextOf(canvas), { width: canvas.width, height: canvas.height, pixelRatio: 1 }, 0);
  view.release();
  if (!state.vars[IS_DIG] && state.tick === 0) paintGoal(canvas, state.vars[QUOTA]);
}

/** Wells without rubble all begin empty, so each shows its goal: so many rows, or no end. */
function paintGoal(canvas: HTMLCanvasElement, rows: number): void {
  const pen = contextOf(canvas);
  const sizePx = canvas.height / 2;
  placed(pen, (canvas.width - sizePx) / 2, 0.6 * sizePx, 0, sizePx / SPRITE_UNITS, () => {
    if (rows > 0) numeral(pen, rows);
    else line(pen, "#ffffff", 2.4, "M16 16c12-13 12 13 0 0s-12 13 0 0z");
  });
}
