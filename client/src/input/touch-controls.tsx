import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "#shared/core/input.ts";
import { text } from "../text.ts";
import { SEAT_COLOURS } from "../views/seat-colours.ts";
import type { Controls } from "./controls.ts";
import { FINGER, holderOf, letGo } from "./fingers.ts";
import type { ButtonName, ControlScheme } from "./scheme.ts";
import { TouchKeys } from "./touch-keys.tsx";
import { TouchPad } from "./touch-pad.tsx";

interface TouchControlsProps {
  scheme: ControlScheme;
  controls: Controls;
  rank: number;
  seat: number;
}

/** One player's controls on the screen. */
export function TouchControls({ scheme, controls, rank, seat }: TouchControlsProps): JSX.Element {
  // A control that leaves the screen under a finger never hears it lift.
  useLayoutEffect(() => () => controls.releaseEach(FINGER), [controls]);
  const { touch } = scheme;
  const { names, touchLabels } = scheme.words();
  const labels = { ...text.controls.actions, ...names, ...touchLabels };
  const layout = touch.kind === "pad" && touch.buttons.length === 0 ? "lone-pad" : touch.kind;
  return (
    <div class={`touch-controls ${layout}-layout`} data-rank={rank} style={{ "--seat": SEAT_COLOURS[seat] }}>
      {touch.kind === "keypad" ? (
        touch.blocks.map((block, side) => (
          <TouchKeys key={side} controls={controls} block={block} glyphs={touch.glyphs} labels={labels} />
        ))
      ) : (
        <TouchPad controls={controls} />
      )}
      {touch.kind === "pad" && touch.buttons.length > 0 && (
        <div class="touch-buttons">
          {touch.buttons.map((button) => (
            <HoldButton key={button} controls={controls} button={button} label={labels[button]} />
          ))}
        </div>
      )}
    </div>
  );
}

interface HoldButtonProps {
  controls: Controls;
  button: ButtonName;
  label: string;
}

/** It shows that it is held by itself, since `:active` follows only the first finger. */
function HoldButton({ controls, button, label }: HoldButtonProps): JSX.Element {
  const [isHeld, setHeld] = useState(false);
  const hold = (event: PointerEvent): void => {
    controls.press(holderOf(event), Button[button]);
    setHeld(true);
  };
  return (
    <button
      type="button"
      class={button}
      tabIndex={-1}
      data-held={isHeld}
      onPointerDown={hold}
      {...letGo(controls, () => setHeld(false))}
    >
      {label}
    </button>
  );
}
