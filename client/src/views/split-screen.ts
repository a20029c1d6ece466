import { Camera, cellSize, type Framing, type Overview, type Purpose, type Pursuit } from "./camera.ts";
import type { Box, Point } from "./geometry.ts";
import type { Viewport } from "./surface.ts";

const KEEN: Pursuit = { lagMs: 110, leashCells: Infinity };
const GENTLE: Pursuit = { lagMs: 1400, leashCells: Infinity };
/** Even when one of a pair comes back far away, both stay in view. */
const TIED: Pursuit = { lagMs: 110, leashCells: 1 };

// How many cells a pair must have to spare in one picture. The difference keeps the split from flickering.
const SPARE_TO_STAY = 6;
const SPARE_TO_JOIN = 9;
const DIVIDER_CSS_PX = 4;

/** Chooses the pictures: one, or one each for two players who are too far apart to share it. */
export class SplitScreen {
  private readonly cameras = [new Camera(), new Camera()];
  private isSplit = false;

  constructor(private readonly overview?: Overview) {}

  /** `foci` are the one or two cells to follow. */
  frame(viewport: Viewport, level: Box, foci: readonly Point[], purpose: Purpose, nowMs: number): Framing[] {
    const [first, second = first] = foci;
    const isShared = foci.length > 1;
    const cellPx = cellSize(viewport, level, purpose, isShared, this.overview);
    const spare = this.isSplit ? SPARE_TO_JOIN : SPARE_TO_STAY;
    const fits = (windowPx: number, levelCells: number, apart: number): boolean =>
      levelCells * cellPx <= windowPx || (Math.abs(apart) + spare) * cellPx <= windowPx;
    const { width, height } = viewport;
    this.isSplit =
      isShared && !(fits(width, level.width, first.x - second.x) && fits(height, level.height, first.y - second.y));

    if (this.isSplit) {
      return halvesOf(viewport).map((pane, i) => this.cameras[i].frame(pane, cellPx, level, foci[i], TIED, nowMs));
    }
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    const pursuit = isShared ? TIED : purpose === "backdrop" ? GENTLE : KEEN;
    return [this.cameras[0].frame({ x: 0, y: 0, width, height }, cellPx, level, middle, pursuit, nowMs)];
  }
}

function halvesOf({ width, height, pixelRatio }: Viewport): Box[] {
  const side = Math.max(width, height);
  const half = Math.floor((side - DIVIDER_CSS_PX * pixelRatio) / 2);
  return [0, side - half].map((start) =>
    width >= height ? { x: start, y: 0, width: half, height } : { x: 0, y: start, width, height: half },
  );
}
