import { contextOf } from "../../../views/surface.ts";
import { placeOf } from "../../draft/grid.ts";
import type { Hand } from "../tools/hand.ts";
import { artOf } from "./art.ts";
import type { Lens } from "./lens.ts";
import { MapPainter } from "./map-painter.ts";
import { drawMarks } from "./marks.ts";

const BEYOND_THE_MAP = "#100c0b";
/** In CSS pixels. */
const LEAST_POINTED_CELL = 16;

/** Keeps a canvas showing the draft, and draws only when something has changed. Gives the way to stop. */
export function keepPicture(canvas: HTMLCanvasElement, hand: Hand, lens: Lens): () => void {
  const { bench } = hand;
  const pen = contextOf(canvas, { alpha: false });
  const painter = new MapPainter();
  let request: number | undefined;
  let { pointedAt } = bench.notes;

  const draw = (): void => {
    request = undefined;
    const { pane, origin } = lens;
    if (canvas.width !== pane.width || canvas.height !== pane.height) Object.assign(canvas, pane);
    pen.resetTransform();
    pen.fillStyle = BEYOND_THE_MAP;
    pen.fillRect(0, 0, pane.width, pane.height);
    pen.translate(origin.x, origin.y);
    painter.draw(pen, hand.grid, artOf(bench.draft), lens);
    drawMarks(pen, hand, lens);
  };
  const drawSoon = (): void => {
    request ??= requestAnimationFrame(draw);
  };
  const followBench = (): void => {
    lens.setMap(bench.draft.grid);
    drawSoon();
    if (pointedAt === bench.notes.pointedAt) return;
    pointedAt = bench.notes.pointedAt;
    const place = pointedAt && placeOf(bench.draft.grid, pointedAt.at);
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
