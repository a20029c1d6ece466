import type { JSX } from "preact";
import { isFreeKey } from "../../input/hotkey.ts";
import { labelOf } from "../../input/key-labels.ts";

/** The key that presses a button, unless the player steers with it. */
export function HotkeyHint({ code }: { code: string }): JSX.Element | null {
  return isFreeKey(code) ? <span class="hotkey" aria-hidden="true" data-key={labelOf(code)} /> : null;
}
