import type { Point } from "../../../views/geometry.ts";
import type { Lens } from "../picture/lens.ts";
import type { Hand } from "../tools/hand.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** Wheel pixels for each doubling. A trackpad's pinch comes as a wheel with Control, in much smaller steps. */
const [WHEEL_PX, PINCH_PX] = [400, 100];
const PX_A_LINE = 33;

/** One pointer uses the tool, and two fingers zoom and pan. Gives the way to stop. */
export function listenToPointers(canvas: HTMLCanvasElement, hand: Hand, lens: Lens): () => void {
  const down = new Map<number, Point>();
  let isPanning = false;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * lens.pixelRatio, y: (clientY - top) * lens.pixelRatio };
  };

  const onDown = (event: PointerEvent): void => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    isPanning = down.size > 1 || event.button === MIDDLE_BUTTON || hand.choices.tool === "pan";
    const place = lens.placeAt(pixelOf(event));
    if (isPanning) hand.cancel();
    else if (event.altKey) hand.press(place, { tool: "eyedropper" });
    else if (event.button === RIGHT_BUTTON) hand.press(place, { tool: "pencil", tile: " " });
    else hand.press(place);
  };
  const onMove = (event: PointerEvent): void => {
    const [before, now] = [down.get(event.pointerId), pixelOf(event)];
    if (before) down.set(event.pointerId, now);
    if (!before || !isPanning) return void hand.moveTo(lens.placeAt(now));
    lens.pan((now.x - before.x) / down.size, (now.y - before.y) / down.size);
    const other = [...down.values()].find((point) => point !== now);
    if (!other) return;
    const spread = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
    lens.zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  };
  const onUp = ({ pointerId, type }: PointerEvent): void => {
    if (!down.delete(pointerId)) return;
    if (type === "pointerup") hand.release();
    else hand.cancel();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PX_A_LINE;
    const [dx, dy] = [event.deltaX * scale, event.deltaY * scale];
    if (Math.abs(dx) > Math.abs(dy)) lens.pan(-dx * lens.pixelRatio, 0);
    else lens.zoom(2 ** (-dy / (event.ctrlKey ? PINCH_PX : WHEEL_PX)), pixelOf(event));
  };

  const listening = new AbortController();
  const options = { signal: listening.signal };
  canvas.addEventListener("pointerdown", onDown, options);
  canvas.addEventListener("pointermove", onMove, options);
  canvas.addEventListener("pointerup", onUp, options);
  canvas.addEventListener("pointercancel", onUp, options);
  // A finger leaves when it is lifted, and its cell should still be named.
  canvas.addEventListener("mouseleave", () => hand.isPressed || hand.moveTo(undefined), options);
  canvas.addEventListener("wheel", onWheel, { ...options, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
