import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#shared/core/input.ts";
import { Glyph } from "../screens/parts/glyph.tsx";
import type { Controls } from "./controls.ts";
import { holderOf, letGo, type Touch } from "./fingers.ts";
import type { ButtonName, KeyBlock, KeypadLayout } from "./scheme.ts";

/** In CSS pixels: how far beside a key a thumb may land, in a block that it slides across. */
const REACH = 30;

interface TouchKeysProps {
  controls: Controls;
  block: KeyBlock;
  glyphs: KeypadLayout["glyphs"];
  labels: Readonly<Record<ButtonName, string>>;
}

/** A block of keys for one thumb. */
export function TouchKeys({ controls, block: { rows, slides }, glyphs, labels }: TouchKeysProps): JSX.Element {
  const [held, setHeld] = useState<Readonly<Record<string, ButtonName | undefined>>>({});
  const buttons = [...new Set(rows.flat())];
  const pressWithin = (reach: number, event: Touch): void => {
    const distances = [...event.currentTarget.children].map((key) => distanceTo(key, event));
    const least = Math.min(...distances);
    if (event.buttons === 0 || least > reach) return;
    const button = buttons[distances.indexOf(least)];
    controls.press(holderOf(event), Button[button]);
    setHeld((old) => ({ ...old, [holderOf(event)]: button }));
  };
  const lift = (event: PointerEvent): void => setHeld(({ [holderOf(event)]: _, ...others }) => others);

  return (
    <div
      class="touch-keys"
      style={{ gridTemplateAreas: rows.map((row) => `"${row.join(" ")}"`).join(" ") }}
      onPointerDown={(event) => pressWithin(slides ? REACH : 0, event)}
      // Between two keys the last one stays down, so a thumb that rests there does not flutter.
      onPointerMove={slides ? (event) => pressWithin(0, event) : undefined}
      {...letGo(controls, lift)}
    >
      {buttons.map((button) => (
        <button
          key={button}
          type="button"
          class={button}
          style={{ gridArea: button }}
          tabIndex={-1}
          aria-label={labels[button]}
          data-held={Object.values(held).includes(button)}
        >
          {glyphs[button] ? <Glyph name={glyphs[button]} /> : labels[button]}
        </button>
      ))}
    </div>
  );
}

function distanceTo(key: Element, { clientX, clientY }: PointerEvent): number {
  const { left, right, top, bottom } = key.getBoundingClientRect();
  return Math.hypot(Math.max(0, left - clientX, clientX - right), Math.max(0, top - clientY, clientY - bottom));
}
