// Steering by swipes, anywhere on a round's screen that is not a control.

import type { Point } from "../views/geometry.ts";
import type { Controls } from "./controls.ts";
import { directionOf } from "./stick.ts";
import { isSameSpot } from "./taps.ts";

/** People swipe well before the corner, so the direction stays held for a while after the finger has gone. */
const LINGER_MS = 600;
const HOLDER = "swipe";

/** One finger's way across the screen. It may turn any number of times. */
export class Swipe {
  /** None for as long as it may still be a tap. */
  direction = 0;

  constructor(private from: Point) {}

  /** Says whether it has set off, or turned. */
  moveTo(to: Point): boolean {
    const { from, direction } = this;
    if (isSameSpot(from, to)) return false;
    this.from = to;
    this.direction = directionOf(to.x - from.x, to.y - from.y, 0, direction);
    return this.direction !== direction;
  }
}

/** Feeds swipes to the players at this screen until the returned function is called. Two have half of it each. */
export function listenToSwipes(players: readonly Controls[]): () => void {
  const stops = players.map((controls, rank) =>
    listenForPlayer(controls, (x) => (x > innerWidth / 2 ? players.length - 1 : 0) === rank),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

function listenForPlayer(controls: Controls, isOwnSide: (x: number) => boolean): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const fingers = new Map<number, Swipe>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const letGo = (): void => {
    clearTimeout(timer);
    controls.release(HOLDER);
  };

  const onDown = ({ pointerId, pointerType, target, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType === "mouse" || !isOwnSide(x) || !(target instanceof Element)) return;
    if (target.closest(".touch-pad, button")) letGo();
    else fingers.set(pointerId, new Swipe({ x, y }));
  };
  const onMove = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const swipe = fingers.get(pointerId);
    if (!swipe?.moveTo({ x, y })) return;
    clearTimeout(timer);
    controls.press(HOLDER, swipe.direction);
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    if (fingers.get(pointerId)?.direction) {
      clearTimeout(timer);
      timer = setTimeout(letGo, LINGER_MS);
    }
    fingers.delete(pointerId);
  };

  window.addEventListener("pointerdown", onDown, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", onUp, options);
  window.addEventListener("pointercancel", onUp, options);
  return () => {
    listening.abort();
    letGo();
  };
}
