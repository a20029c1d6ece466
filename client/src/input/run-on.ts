// In a rapid game the hands play on for a moment after the round has ended. Those presses are not for the result's buttons.

import { canBind } from "./key-sets.ts";

/** Shorter than the result takes to appear, so that someone who has stopped never has to wait. */
const PAUSE_MS = 600;
/** Whoever still presses after this long has seen the result, and is impatient. */
const LONGEST_MS = 3000;

/** The presses that follow the end of a round without a pause. */
export class RunOn {
  private lastAtMs: number;

  constructor(private readonly endedAtMs: number) {
    this.lastAtMs = endedAtMs;
  }

  /** Call once for each press. */
  takes(nowMs: number): boolean {
    const isTaken = nowMs - this.lastAtMs < PAUSE_MS && nowMs - this.endedAtMs < LONGEST_MS;
    if (isTaken) this.lastAtMs = nowMs;
    return isTaken;
  }
}

let current: RunOn | undefined;

/** For a gamepad's press, which is no event. */
export function isRunOn(nowMs: number): boolean {
  return current?.takes(nowMs) ?? false;
}

/** Call as a round ends. Gives a way to stop. */
export function swallowRunOn(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let isTapSwallowed = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isGameKey = canBind(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isGameKey && !event.repeat && isRunOn(performance.now())) swallow(event);
  };
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    isTapSwallowed = pointerType === "touch" && isRunOn(performance.now());
  };
  const onClick = (event: MouseEvent): void => {
    if (isTapSwallowed && event.detail > 0) swallow(event);
  };

  current = new RunOn(performance.now());
  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("pointerdown", onPointerDown, options);
  window.addEventListener("click", onClick, options);
  return () => {
    listening.abort();
    current = undefined;
  };
}
