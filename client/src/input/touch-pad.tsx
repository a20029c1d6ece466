import type { DOMAttributes, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "#shared/core/input.ts";
import { text } from "../text.ts";
import { SEAT_COLOURS } from "../views/seat-colours.ts";
import type { Controls } from "./controls.ts";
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
const FINGER = "finger";
const AT_REST = { button: 0, x: 0, y: 0 };

type Touch = PointerEvent & { currentTarget: HTMLElement };

interface TouchPadProps {
  controls: Controls;
  rank: number;
  seat: number;
}

/** One player's controls on the screen: a pad that a thumb slides across, and two buttons. */
export function TouchPad({ controls, rank, seat }: TouchPadProps): JSX.Element {
  const [thumb, setThumb] = useState(AT_REST);
  // A pad that leaves the screen under a finger never hears it lift.
  useLayoutEffect(() => () => controls.releaseEach(FINGER), [controls]);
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
    <div class="touch-controls" data-rank={rank} style={{ "--seat": SEAT_COLOURS[seat] }}>
      <div class="touch-pad" onPointerDown={steer} onPointerMove={steer} {...letGo(controls, () => setThumb(AT_REST))}>
        <svg viewBox="-50 -50 100 100" role="img" aria-label={text.controls.pad}>
          <circle class="dish" r="48.5" />
          {ARROW_ANGLES.map(([button, angle]) => (
            <path key={button} d="M-9-32l9-9 9 9" transform={`rotate(${angle})`} data-held={button === thumb.button} />
          ))}
          <circle class="knob" cx={thumb.x} cy={thumb.y} r="16" />
        </svg>
      </div>
      <div class="touch-buttons">
        <HoldButton controls={controls} action="secondary" label={text.controls.cave.holdToGiveUp} />
        <HoldButton controls={controls} action="action" label={text.controls.cave.names.action} />
      </div>
    </div>
  );
}

interface HoldButtonProps {
  controls: Controls;
  action: "action" | "secondary";
  label: string;
}

/** It shows that it is held by itself, since `:active` follows only the first finger. */
function HoldButton({ controls, action, label }: HoldButtonProps): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  const hold = (event: PointerEvent): void => {
    controls.press(holderOf(event), Button[action]);
    setHeld(true);
  };
  return (
    <button
      type="button"
      class={action}
      tabIndex={-1}
      data-held={isHeld}
      onPointerDown={hold}
      {...letGo(controls, () => setHeld(false))}
    >
      {label}
    </button>
  );
}

function holderOf({ pointerId }: PointerEvent): string {
  return `${FINGER} ${pointerId}`;
}

function letGo(controls: Controls, onRelease: () => void): DOMAttributes<HTMLElement> {
  const release = (event: PointerEvent): void => {
    controls.release(holderOf(event));
    onRelease();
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
