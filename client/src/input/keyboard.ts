import { Button } from "#shared/core/input.ts";
import { settings } from "../settings.ts";
import type { Controls } from "./controls.ts";
import { bindingOf } from "./key-sets.ts";

/** Feeds game keys to the players at this screen until the returned function is called. */
export function listenToKeys(players: readonly Controls[]): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const releaseAll = (): void => {
    for (const controls of players) controls.releaseAll();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up for keys that are let go while Command is down.
    if (event.metaKey) releaseAll();
    const binding = bindingOf(settings().keys, event.code);
    if (!binding || belongsToPage(event)) return;
    event.preventDefault();
    (players.at(binding.rank) ?? players[0]).press(event.code, Button[binding.action]);
  };
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    for (const controls of players) controls.release(code);
  };

  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("keyup", onKeyUp, options);
  window.addEventListener("blur", releaseAll, options);
  document.addEventListener("visibilitychange", releaseAll, options);
  return () => {
    listening.abort();
    releaseAll();
  };
}

/** Typing, dialogs, browser shortcuts, and the keys that press a focused button are not ours to take. */
export function belongsToPage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isOnButton = target instanceof Element && target.matches("button, a") && /^(Space|.*Enter)$/.test(code);
  return ctrlKey || metaKey || altKey || isField(target) || isOnButton || openDialog() !== undefined;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** The one on top: a dialog that is opened from another lies within it. */
export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}
