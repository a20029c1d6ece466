import type { JSX } from "preact";
import type { Signal } from "#shared/net/signals.ts";
import { INK } from "../../views/pen.ts";
import { ICON_LINE, ICON_UNITS, ICONS } from "../../views/signals/icons.ts";

export function SignalIcon({ kind }: { kind: Signal["kind"] }): JSX.Element {
  const { body, colour, marks } = ICONS[kind];
  return (
    <svg
      class="signal-icon"
      viewBox={`0 0 ${ICON_UNITS} ${ICON_UNITS}`}
      stroke={INK}
      stroke-width={ICON_LINE}
      aria-hidden="true"
    >
      <path d={body} fill={colour} />
      <path d={marks} fill="none" />
    </svg>
  );
}
