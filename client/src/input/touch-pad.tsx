import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#shared/core/input.ts";
import { text } from "../text.ts";
import type { Controls } from "./controls.ts";
import { holderOf, letGo, type Touch } from "./fingers.ts";
import { directionOf } from "./stick.ts";

/** Both from the pad's centre, as a share of its width. */
const DEAD_ZONE = 0.1;
const KNOB_REACH = 0.17;
const ARROW_ANGLES = [
  [Button.up, 0],
  [Button.right, 90],
  [Button.down, 180],
  [Button.left, 270],
];
const AT_REST = { button: 0, x: 0, y: 0 };

/** A pad that a thumb slides across. */
export function TouchPad({ controls }: { controls: Controls }): JSX.Element {
  const [thumb, setThumb] = useState(AT_REST);
  const steer = (event: Touch): void => {
    if (event.buttons === 0) return;
    // The whole zone listens, so a thumb that lands beside the pad or slides off it still steers.
    const { left, top, width } = (event.currentTarget.firstElementChild ?? event.currentTarget).getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5];
    const button = directionOf(x, y, DEAD_ZONE, event.type === "pointerdown" ? 0 : thumb.button);
    if (button) controls.press(holderOf(event), button);
    else controls.release(holderOf(event));
    const scale = 100 * Math.min(1, KNOB_REACH / Math.hypot(x, y));
    setThumb({ button, x: x * scale, y: y * scale });
  };

  return (
    <div class="touch-pad" onPointerDown={steer} onPointerMove={steer} {...letGo(controls, () => setThumb(AT_REST))}>
      <svg viewBox="-50 -50 100 100" role="img" aria-label={text.controls.pad}>
        <circle class="dish" r="48.5" />
        {ARROW_ANGLES.map(([button, angle]) => (
          <path key={button} d="M-9-32l9-9 9 9" transform={`rotate(${angle})`} data-held={button === thumb.button} />
        ))}
        <circle class="knob" cx={thumb.x} cy={thumb.y} r="16" />
      </svg>
    </div>
  );
}
