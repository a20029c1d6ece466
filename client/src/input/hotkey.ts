import { useLayoutEffect } from "preact/hooks";
import { settings } from "../settings.ts";
import { bindingOf } from "./key-sets.ts";
import { belongsToPage } from "./keyboard.ts";

/** Runs `action` on a press of the physical key `code`, while the component is on screen. */
export function useHotkey(code: string | undefined, action: () => void, { repeats = false } = {}): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.code !== code || !isFreeKey(code) || (event.repeat && !repeats) || belongsToPage(event)) return;
      event.preventDefault();
      action();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}

/** A key that a player digs with is no hotkey. Space is one only between rounds, so it is always free. */
export function isFreeKey(code: string): boolean {
  return code === "Space" || !bindingOf(settings().keys, code);
}
