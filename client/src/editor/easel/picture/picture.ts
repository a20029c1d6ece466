import { placeOfCell } from "../../../views/geometry.ts";
import type { Pen } from "../../../views/pen.ts";
import { contextOf } from "../../../views/surface.ts";
import type { Grid } from "../../draft/grid.ts";
import type { Hand } from "../tools/hand.ts";
import { artOf } from "./art.ts";
import { damageBetween, intersectionOf, type Scene } from "./damage.ts";
import type { Lens } from "./lens.ts";
import { isCharted, MapPainter } from "./map-painter.ts";
import { drawMarks, marksOf } from "./marks.ts";

const BEYOND_THE_MAP = "#100c0b";
/** In CSS pixels. */
const LEAST_POINTED_CELL = 16;

/** Keeps a canvas showing the draft, and draws only what has changed. Gives the way to stop. */
export function keepPicture(canvas: HTMLCanvasElement, hand: Hand, lens: Lens): () => void {
  const { bench } = hand;
  const pen = contextOf(canvas, { alpha: false });
  const painter = new MapPainter();
  let request: number | undefined;
  let drawn: Scene | undefined;
  let { pointedAt } = bench.notes;

  const draw = (): void => {
    request = undefined;
    const { pane, origin, cellPx, visible } = lens;
    const { grid, cursor } = hand;
    const art = artOf(bench.draft);
    const scene = {
      grid,
      cursor,
      rest: [pane, origin.x, origin.y, cellPx, grid.width, grid.height, art, ...marksOf(hand)],
    };
    const changed = damageBetween(drawn, scene, visible);
    // A mark is several of the smallest cells wide.
    const damage = changed !== "none" && isCharted(lens) ? "all" : changed;
    drawn = scene;
    if (damage === "none") return;
    if (canvas.width !== pane.width || canvas.height !== pane.height) Object.assign(canvas, pane);
    pen.save();
    pen.translate(origin.x, origin.y);
    if (damage !== "all") {
      pen.beginPath();
      pen.rect(damage.x * cellPx, damage.y * cellPx, damage.width * cellPx, damage.height * cellPx);
      pen.clip();
    }
    drawSurroundings(pen, grid, lens);
    painter.draw(pen, grid, art, lens, damage === "all" ? visible : intersectionOf(visible, damage));
    drawMarks(pen, hand, lens);
    pen.restore();
  };
  const drawSoon = (): void => {
    request ??= requestAnimationFrame(draw);
  };
  const followBench = (): void => {
    lens.setMap(bench.draft.grid);
    drawSoon();
    if (pointedAt === bench.notes.pointedAt) return;
    pointedAt = bench.notes.pointedAt;
    const place = pointedAt && placeOfCell(bench.draft.grid, pointedAt.at);
    if (place) lens.lookAt(place, LEAST_POINTED_CELL);
    hand.moveTo(place);
  };
  const observer = new ResizeObserver(() => {
    const ratio = window.devicePixelRatio;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (width > 0 && height > 0) lens.setPane({ width, height }, ratio);
  });

  const stops = [bench.listen(followBench), hand.listen(drawSoon), lens.listen(drawSoon)];
  observer.observe(canvas);
  followBench();
  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    if (request !== undefined) cancelAnimationFrame(request);
    painter.release();
  };
}

function drawSurroundings(pen: Pen, { width, height }: Grid, { pane, origin, cellPx }: Lens): void {
  const [rightPx, bottomPx] = [width * cellPx, height * cellPx];
  pen.fillStyle = BEYOND_THE_MAP;
  pen.fillRect(-origin.x, -pane.height, pane.width, pane.height);
  pen.fillRect(-origin.x, bottomPx, pane.width, pane.height);
  pen.fillRect(-pane.width, 0, pane.width, bottomPx);
  pen.fillRect(rightPx, 0, pane.width, bottomPx);
}
