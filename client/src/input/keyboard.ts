import { Button } from "#shared/core/input.ts";
import { settings } from "../settings.ts";
import { isField, openDialog } from "./focus.ts";
import { GameKeys } from "./game-keys.ts";
import type { ControlScheme } from "./scheme.ts";
import { isEmote, isPing, type SignalControls } from "./signal-controls.ts";

/** Feeds game keys to the players at this screen until the returned function is called. */
export function listenToKeys(players: readonly SignalControls[], { extraKeys }: ControlScheme): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const releaseAll = (): void => {
    for (const controls of players) controls.releaseAll();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no key-up for keys that are let go while Command is down.
    if (event.metaKey) releaseAll();
    const binding = new GameKeys(settings().keys, extraKeys, players.length > 1).bindingOf(event.code);
    if (!binding || belongsToPage(event)) return;
    event.preventDefault();
    const { action, rank } = binding;
    const controls = players.at(rank) ?? players[0];
    if (!isPing(action) && !isEmote(action)) controls.press(event.code, Button[action]);
    else if (event.repeat) return;
    else if (isPing(action)) controls.aim(event.code, action);
    else controls.sender.emote(action);
  };
  const onKeyUp = ({ code, key, shiftKey }: KeyboardEvent): void => {
    // Windows sends one key-up for both Shift keys, once the second is let go.
    const codes = key === "Shift" && !shiftKey ? ["ShiftLeft", "ShiftRight"] : [code];
    for (const controls of players) for (const each of codes) controls.release(each);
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
