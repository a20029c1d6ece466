// What every control on the screen does with a finger.

import type { DOMAttributes } from "preact";
import type { Controls } from "./controls.ts";

export const FINGER = "finger";

export type Touch = PointerEvent & { currentTarget: HTMLElement };

/** The name under which `Controls` knows what this finger holds. */
export function holderOf({ pointerId }: PointerEvent): string {
  return `${FINGER} ${pointerId}`;
}

/** A control's handlers for every way in which a finger may leave it. */
export function letGo(controls: Controls, onRelease: (event: PointerEvent) => void): DOMAttributes<HTMLElement> {
  const release = (event: PointerEvent): void => {
    controls.release(holderOf(event));
    onRelease(event);
  };
  return {
    onPointerUp: release,
    onPointerCancel: release,
    // A finger is held to where it came down, but a mouse is not.
    onPointerLeave: release,
    // Else an iPhone answers quick taps with a zoom, and a long one with its magnifier.
    onTouchStart: (event) => event.preventDefault(),
  };
}
