import { isField, openDialog } from "../../../input/focus.ts";
import { clamp, type Point, wholeOf } from "../../../views/geometry.ts";
import { letterOf } from "../../key-letter.ts";
import type { Workbench } from "../../workbench.ts";
import { tilesOf } from "../kinds.ts";
import { type Lens, ZOOM_STEP } from "../picture/lens.ts";
import { type Hand, type Tool, toolsFor } from "../tools/hand.ts";
import { Selection } from "../tools/selection.ts";

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  pencil: "b",
  line: "l",
  rectangle: "r",
  fill: "f",
  scatter: "s",
  eyedropper: "i",
  select: "m",
  link: "k",
  pan: "h",
};

const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
/** With Shift. */
const STRIDE_CELLS = 5;
/** One press begins these, and the next ends them. The others last for as long as the key is down. */
const TWO_PRESS_TOOLS: readonly Tool[] = ["line", "rectangle", "scatter", "select"];

/** Typing, dialogs and a test are not the picture's business. */
export function isForPicture({ target }: Event, bench: Workbench): boolean {
  return !isField(target) && !openDialog() && !bench.notes.trial;
}

/** Gives the way to stop. */
export function listenToKeys(canvas: HTMLElement, hand: Hand, lens: Lens): () => void {
  const { bench } = hand;
  const cursor = (): Point => hand.cursor ?? lens.placeAt({ x: lens.pane.width / 2, y: lens.pane.height / 2 });

  const step = ({ x, y }: Point, stride: number): void => {
    canvas.focus();
    const [dx, dy] = [x * stride, y * stride];
    if (hand.choices.tool === "pan") return void lens.pan(-dx * lens.cellPx, -dy * lens.cellPx);
    if (hand.selection && !hand.isPressed) hand.select(hand.selection.moved(dx, dy));
    const { width, height } = hand.grid;
    const place = { x: clamp(cursor().x + dx, 0, width - 1), y: clamp(cursor().y + dy, 0, height - 1) };
    hand.moveTo(place);
    lens.reveal(place);
  };
  const use = (): void => {
    if (hand.isPressed) hand.release();
    else if (hand.selection) hand.select(undefined);
    else hand.press(cursor());
  };
  const rubOut = (): void => {
    if (hand.selection) return void hand.clearSelection();
    if (hand.cursor) hand.press(hand.cursor, { tool: "pencil", tile: " " });
    hand.release();
  };
  const turnPalette = (by: number): void => {
    const tiles = tilesOf(bench.draft.game);
    hand.choose({ tile: tiles.at((tiles.indexOf(hand.choices.tile) + by) % tiles.length) });
  };

  const withControl: Partial<Record<string, () => void>> = {
    a: () => hand.select(Selection.of(bench.draft.grid, wholeOf(bench.draft.grid))),
    d: () => hand.select(hand.selection?.duplicated()),
  };
  const plain: Partial<Record<string, () => void>> = {
    Escape: () => (hand.isPressed ? hand.cancel() : hand.select(undefined)),
    Delete: rubOut,
    Backspace: rubOut,
    x: () => hand.mirror("across"),
    y: () => hand.mirror("down"),
    ",": () => turnPalette(-1),
    ".": () => turnPalette(1),
    "+": () => lens.zoom(ZOOM_STEP),
    "=": () => lens.zoom(ZOOM_STEP),
    "-": () => lens.zoom(1 / ZOOM_STEP),
    "0": () => lens.fit(),
  };
  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const key = letterOf(event) || event.key;
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) return withControl[key];
    const [arrow, tool] = [ARROWS[key], toolsFor(bench).find((each) => TOOL_KEYS[each] === key)];
    if (arrow) return () => step(arrow, event.shiftKey ? STRIDE_CELLS : 1);
    if (isUseKey(event) && event.target === canvas) return () => event.repeat || use();
    return tool ? () => hand.choose({ tool }) : plain[key];
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = isForPicture(event, bench) ? actionOf(event) : undefined;
    if (action) event.preventDefault();
    action?.();
  };
  const letGo = (): void => {
    if (!TWO_PRESS_TOOLS.includes(hand.choices.tool)) hand.release();
  };
  const listening = new AbortController();
  const options = { signal: listening.signal };
  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("keyup", (event) => isUseKey(event) && letGo(), options);
  // A key that comes up in another window is never heard of.
  window.addEventListener("blur", letGo, options);
  return () => listening.abort();
}

function isUseKey({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}
