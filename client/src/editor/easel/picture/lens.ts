import { type Box, clamp, type Point, type Size } from "../../../views/geometry.ts";
import { Announcer } from "../../announcer.ts";

/** For one press of a key or a button. */
export const ZOOM_STEP = 1.5;

// In CSS pixels.
const MAX_CELL = 96;
const MAX_FITTED_CELL = 56;
const MARGIN = 8;

/** Which part of the map shows, and how large. Its pixels are the device's. */
export class Lens extends Announcer {
  pane: Size = { width: 1, height: 1 };
  pixelRatio = 1;
  private map: Size = { width: 1, height: 1 };
  /** The whole map shows, also when the window changes, until the author zooms or pans. */
  private isFitted = true;
  private wantedCellPx = 1;
  /** In cells. */
  private middle: Point = { x: 0, y: 0 };

  /** Whole, so that sprites are copied pixel for pixel. */
  get cellPx(): number {
    return Math.max(1, Math.floor(this.wantedCellPx));
  }

  /** Where the map's top left corner is. */
  get origin(): Point {
    const { pane, middle, cellPx } = this;
    return { x: Math.round(pane.width / 2 - middle.x * cellPx), y: Math.round(pane.height / 2 - middle.y * cellPx) };
  }

  /** The cells of the map that show, if only in part. */
  get visible(): Box {
    const { map, pane } = this;
    const [first, last] = [this.placeAt({ x: 0, y: 0 }), this.placeAt({ x: pane.width, y: pane.height })];
    const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
    return { x, y, width: Math.min(map.width, last.x + 1) - x, height: Math.min(map.height, last.y + 1) - y };
  }

  /** The cell under a pixel, which may be beyond the map. */
  placeAt({ x, y }: Point): Point {
    const { origin, cellPx } = this;
    return { x: Math.floor((x - origin.x) / cellPx), y: Math.floor((y - origin.y) / cellPx) };
  }

  setPane(pane: Size, pixelRatio: number): void {
    Object.assign(this, { pane, pixelRatio });
    if (this.isFitted) this.fit();
    else this.tell();
  }

  setMap({ width, height }: Size): void {
    if (width === this.map.width && height === this.map.height) return;
    this.map = { width, height };
    this.fit();
  }

  fit(): void {
    this.isFitted = true;
    this.wantedCellPx = this.fittingCellPx;
    this.middle = { x: this.map.width / 2, y: this.map.height / 2 };
    this.tell();
  }

  /** What is under the pixel `about` stays there. */
  zoom(factor: number, about: Point = { x: this.pane.width / 2, y: this.pane.height / 2 }): void {
    const before = this.cellPx;
    const wanted = Math.min(this.wantedCellPx * factor, MAX_CELL * this.pixelRatio);
    if (wanted <= this.fittingCellPx) return void this.fit();
    this.wantedCellPx = wanted;
    const growth = this.cellPx / before - 1;
    this.pan((this.pane.width / 2 - about.x) * growth, (this.pane.height / 2 - about.y) * growth);
  }

  /** The map's edge goes no further than the pane's middle, so it is never lost from sight. */
  pan(dxPx: number, dyPx: number): void {
    const { middle, map, cellPx } = this;
    this.isFitted = false;
    this.middle = {
      x: clamp(middle.x - dxPx / cellPx, 0, map.width),
      y: clamp(middle.y - dyPx / cellPx, 0, map.height),
    };
    this.tell();
  }

  /** Pans as little as will show the cell. */
  reveal({ x, y }: Point): void {
    const { origin, cellPx, pane } = this;
    const shift = (startPx: number, lengthPx: number): number => clamp(startPx, 0, lengthPx - cellPx) - startPx;
    const [dx, dy] = [shift(origin.x + x * cellPx, pane.width), shift(origin.y + y * cellPx, pane.height)];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  /** Zooms in on a cell that is too small to make out, and shows it in any case. */
  lookAt(place: Point, leastCell: number): void {
    if (this.cellPx >= leastCell * this.pixelRatio) return void this.reveal(place);
    this.wantedCellPx = leastCell * this.pixelRatio;
    this.middle = { x: place.x + 0.5, y: place.y + 0.5 };
    this.pan(0, 0);
  }

  private get fittingCellPx(): number {
    const { pane, map, pixelRatio } = this;
    const margins = 2 * MARGIN * pixelRatio;
    const fitting = Math.min((pane.width - margins) / map.width, (pane.height - margins) / map.height);
    return clamp(fitting, 1, MAX_FITTED_CELL * pixelRatio);
  }
}
