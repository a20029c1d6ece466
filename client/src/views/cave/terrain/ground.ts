import type { State } from "#shared/core/state.ts";
import { BRICK, DIAMOND, DIRT, EXIT, HEAVY_BOULDER, OPEN_EXIT, ROCK, STEEL } from "#shared/games/cave/elements.ts";
import { type Box, clamp } from "../../geometry.ts";
import { seen } from "../seen.ts";

/** What a cell is made of. Each has its own four bits, so that the four cells at a corner add up to one number. */
export const Material = { air: 0, earth: 1, bed: 1 << 4, brick: 1 << 8, bedrock: 1 << 12, beyond: 1 << 16 } as const;

const REACH_CELLS = 4;

const MATERIALS: Readonly<Record<number, number | undefined>> = {
  [DIRT]: Material.earth,
  [BRICK]: Material.brick,
  [STEEL]: Material.bedrock,
  [EXIT]: Material.bedrock,
  [OPEN_EXIT]: Material.bedrock,
};

/**
 * The cave as terrain. A rock or diamond that is first seen among dirt lies in a bed of it, until it
 * moves or is dug free. Nothing is ever bedded again, so dirt never seems to grow.
 */
export class Ground {
  /** Goes up with every change. */
  version = 0;
  private readonly known: Uint16Array;
  private readonly materials: Uint16Array;

  constructor(
    private readonly state: State,
    private readonly playfield: Box,
  ) {
    this.known = state.cells.slice();
    this.materials = state.cells.map((cell, at) =>
      this.canBeBedded(at) ? Material.bed : (MATERIALS[seen(cell)] ?? Material.air),
    );
  }

  /** Looks at the cells in and near `visible`. It goes by cells and not by events, so corrections show too. */
  update(visible: Box): void {
    const { cells, width, height } = this.state;
    const [left, top] = [visible.x, visible.y].map((first) => Math.max(0, Math.floor(first) - REACH_CELLS));
    const right = Math.min(width, visible.x + visible.width + REACH_CELLS);
    const bottom = Math.min(height, visible.y + visible.height + REACH_CELLS);
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++)
        if (cells[at] !== this.known[at]) this.takeChange(at);
    }
  }

  /** The four cells that meet at the top left corner of a cell, a bit each, clockwise from the top left. */
  cornerAt(x: number, y: number): number {
    const upper = this.materialAt(x - 1, y - 1) | (this.materialAt(x, y - 1) << 1);
    return upper | (this.materialAt(x, y) << 2) | (this.materialAt(x - 1, y) << 3);
  }

  /** Beyond the cave is bedrock, into which the tunnels of a cave with open edges run on a little. */
  materialAt(x: number, y: number): number {
    const { playfield } = this;
    const column = clamp(x, playfield.x, playfield.x + playfield.width - 1);
    const row = clamp(y, playfield.y, playfield.y + playfield.height - 1);
    const material = this.materials[row * this.state.width + column];
    const distance = Math.abs(x - column) + Math.abs(y - row);
    if (distance === 0) return material;
    return Material.beyond | (distance === 1 && material < Material.brick ? Material.air : Material.bedrock);
  }

  private takeChange(at: number): void {
    const { cells, width } = this.state;
    this.known[at] = cells[at];
    this.set(at, MATERIALS[seen(cells[at])] ?? Material.air);
    for (const near of [at - width, at - 1, at + 1, at + width]) {
      if (this.materials[near] === Material.bed && !this.canBeBedded(near)) this.set(near, Material.air);
    }
  }

  private set(at: number, material: number): void {
    if (this.materials[at] !== material) this.version++;
    this.materials[at] = material;
  }

  private canBeBedded(at: number): boolean {
    const { cells, width } = this.state;
    if (!isResting(seen(cells[at]))) return false;
    let [openSides, touchesDirt] = [0, false];
    for (let near = 0; near < 9; near++) {
      const element = seen(cells[at + (Math.floor(near / 3) - 1) * width + (near % 3) - 1] ?? STEEL);
      const isSide = near % 2 === 1;
      if (isSide && !isResting(element) && MATERIALS[element] === undefined) openSides++;
      touchesDirt ||= element === DIRT;
    }
    return openSides <= 1 && touchesDirt;
  }
}

function isResting(element: number): boolean {
  return element === ROCK || element === HEAVY_BOULDER || element === DIAMOND;
}
