import { Button } from "#shared/core/input.ts";
import type { Controls } from "./controls.ts";

/** By physical key, so that WASD is the same four keys on every layout. */
const BUTTON_OF_KEY: Readonly<Record<string, number | undefined>> = {
  ArrowUp: Button.up,
  ArrowDown: Button.down,
  ArrowLeft: Button.left,
  ArrowRight: Button.right,
  KeyW: Button.up,
  KeyS: Button.down,
  KeyA: Button.left,
  KeyD: Button.right,
  Space: Button.action,
  ShiftLeft: Button.action,
  ShiftRight: Button.action,
  KeyG: Button.secondary,
};

/** Feeds game keys to `controls` until the returned function is called. */
export function listenToKeys(controls: Controls): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const releaseAll = (): void => controls.releaseAll();

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up for keys that are let go while Command is down.
    if (event.metaKey) releaseAll();
    const button = BUTTON_OF_KEY[event.code];
    if (button === undefined || belongsToPage(event)) return;
    event.preventDefault();
    controls.press(event.code, button);
  };

  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("keyup", (event) => controls.release(event.code), options);
  window.addEventListener("blur", releaseAll, options);
  window.addEventListener("focusin", (event) => isField(event.target) && releaseAll(), options);
  document.addEventListener("visibilitychange", releaseAll, options);
  return () => {
    listening.abort();
    releaseAll();
  };
}

/** Typing, browser shortcuts, and Space on a focused button are not ours to take. */
export function belongsToPage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || isField(target) || (code === "Space" && target instanceof HTMLButtonElement);
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}
