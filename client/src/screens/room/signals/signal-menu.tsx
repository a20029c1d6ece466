import type { JSX } from "preact";
import { EMOTES, PINGS, type Signal } from "#shared/net/signals.ts";
import { text } from "../../../text.ts";
import type { Point } from "../../../views/geometry.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { SignalIcon } from "../../parts/signal-icon.tsx";

interface SignalMenuProps {
  seat: number;
  /** In the stage, in CSS pixels. */
  spot: Point;
  isAbove: boolean;
  onChoose: (kind: Signal["kind"]) => void;
}

/** Every signal, beside the cell that was tapped and clear of the finger. */
export function SignalMenu({ seat, spot, isAbove, onChoose }: SignalMenuProps): JSX.Element {
  const style = { "--seat": SEAT_COLOURS[seat], "--x": `${spot.x}px`, "--y": `${spot.y}px` };
  return (
    <fieldset class="signal-menu" aria-label={text.signals.title} data-above={isAbove} style={style}>
      {[...PINGS, ...EMOTES].map((kind) => (
        <button
          key={kind}
          type="button"
          // A finger makes no click while another is on the pad. A key or a screen reader makes nothing else.
          onPointerUp={() => onChoose(kind)}
          onClick={({ detail }) => detail === 0 && onChoose(kind)}
        >
          <SignalIcon kind={kind} />
          {text.signals.kinds[kind]}
        </button>
      ))}
    </fieldset>
  );
}
