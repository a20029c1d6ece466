import type { ComponentChildren, JSX } from "preact";
import { GlyphButton } from "../parts/glyph.tsx";

type Step = readonly [label: string, to: string | undefined];

interface StepperProps {
  earlier: Step;
  later: Step;
  onChoose: (to: string) => void;
  children: ComponentChildren;
}

/** A field between buttons for the values on either side of its own. */
export function Stepper({ earlier, later, onChoose, children }: StepperProps): JSX.Element {
  const button = (glyph: "left" | "right", [label, to]: Step): JSX.Element => (
    <GlyphButton glyph={glyph} label={label} disabled={!to} onClick={() => to && onChoose(to)} />
  );
  return (
    <div class="field-row">
      {button("left", earlier)}
      {children}
      {button("right", later)}
    </div>
  );
}
