import type { Pen } from "../../pen.ts";
import { scatter } from "../../scatter.ts";
import type { Sprite, SpriteSheet } from "../../sprite.ts";
import { TEXTURE_CELLS } from "../../textures.ts";
import { FIND_VARIETY, type Scenery } from "../themes/scenery.ts";
import { Material } from "./ground.ts";
import { beds, gloom, type Layer, shadow } from "./layers.ts";

const ALL = 15;
const TILES_PER_FIND = 9;

/** Paints tiles. Textures are fixed to the cave and not to the tile, so no grid shows in them. */
export class Tiles {
  constructor(
    readonly sheet: SpriteSheet,
    readonly scenery: Scenery,
  ) {}

  /** `corner` is from `Ground.cornerAt(x, y)`. It covers all that was there. */
  paint(pen: Pen, leftPx: number, topPx: number, corner: number, x: number, y: number): void {
    const { sheet, scenery } = this;
    const { cellPx } = sheet;
    const luck = scatter(x, y);
    const cellsOf = (material: number): number => Math.floor(corner / material) & ALL;
    const stamp = (sprite: Sprite, variant: number): void => pen.drawImage(sheet.get(sprite, variant), leftPx, topPx);
    const cover = (texture: Sprite): void => {
      const [fromX, fromY] = [(x & (TEXTURE_CELLS - 1)) * cellPx, (y & (TEXTURE_CELLS - 1)) * cellPx];
      pen.drawImage(sheet.get(texture, 0), fromX, fromY, cellPx, cellPx, leftPx, topPx, cellPx, cellPx);
    };
    // Cutting a hole and filling it from behind is much cheaper than clipping.
    const inlay = ({ texture, mask, trim, variety }: Layer, cells: number): void => {
      if (cells === ALL) cover(texture);
      if (cells === ALL || cells === 0) return;
      const variant = cells | ((luck % variety) << 4);
      pen.globalCompositeOperation = "destination-out";
      stamp(mask, variant);
      pen.globalCompositeOperation = "destination-over";
      cover(texture);
      pen.globalCompositeOperation = "source-over";
      stamp(trim, variant);
    };

    const walls = cellsOf(Material.brick) | cellsOf(Material.bedrock);
    const soil = cellsOf(Material.earth) | cellsOf(Material.bed);
    // Earth runs on under a wall, so that the two meet without a gap.
    const earth = soil && soil | walls;
    if (earth !== ALL && cellsOf(Material.brick) !== ALL && cellsOf(Material.bedrock) !== ALL) {
      cover(scenery.backWall);
      if (soil | walls) stamp(shadow, soil | walls);
    }
    inlay(scenery.earth, earth);
    if (cellsOf(Material.earth) === ALL && luck % TILES_PER_FIND === 0) stamp(scenery.find, (luck >> 8) % FIND_VARIETY);
    if (cellsOf(Material.bed)) stamp(beds, cellsOf(Material.bed));
    inlay(scenery.brick, cellsOf(Material.brick));
    inlay(scenery.bedrock, cellsOf(Material.bedrock));
    if (cellsOf(Material.beyond)) stamp(gloom, cellsOf(Material.beyond));
  }
}
