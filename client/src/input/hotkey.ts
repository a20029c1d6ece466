import { useLayoutEffect } from "preact/hooks";
import { belongsToPage } from "./keyboard.ts";

/** Runs `action` on a press of the physical key `code`, while the component is on screen. */
export function useHotkey(code: string | undefined, action: () => void, { repeats = false } = {}): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.code !== code || (event.repeat && !repeats) || belongsToPage(event)) return;
      event.preventDefault();
      action();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}
