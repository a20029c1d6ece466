import { INK, type Pen } from "../../../views/pen.ts";
import type { Sprite } from "../../../views/sprite.ts";
import { codeOf } from "../../draft/grid.ts";

export interface TileLook {
  /** `#rrggbb`, for cells that are too small for more. */
  readonly colour: string;
  readonly ground?: Ground;
  /** It keeps within its cell. */
  readonly sprite?: Sprite;
}

export interface Ground {
  readonly texture: Sprite;
  /** The colour of its upper edges. */
  readonly lit: string;
}

export interface Art {
  /** What lies behind everything. */
  readonly backdrop: Sprite;
  /** By the character code of the tile. */
  readonly looks: readonly (TileLook | undefined)[];
}

export function looksFrom(byTile: Iterable<readonly [string, TileLook]>): Art["looks"] {
  const looks: TileLook[] = [];
  for (const [tile, look] of byTile) looks[codeOf(tile)] = look;
  return looks;
}

/** A character with its middle at `x` and `y`, in a cell's units. */
export function drawCharacter(pen: Pen, character: string, colour: string, x: number, y: number, size: number): void {
  Object.assign(pen, { font: `800 ${size}px system-ui, sans-serif`, textAlign: "center" });
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 3.5 });
  pen.strokeText(character, x, y + 0.36 * size);
  pen.fillText(character, x, y + 0.36 * size);
}
