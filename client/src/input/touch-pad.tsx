import type { JSX } from "preact";
import { Button } from "#shared/core/input.ts";
import type { Controls } from "./controls.ts";

/** The share of the pad's width, from its centre, in which a thumb means no direction. */
const DEAD_ZONE = 0.1;

/** Controls for a screen without a keyboard. CSS shows them only there. */
export function TouchPad({ controls }: { controls: Controls }): JSX.Element {
  const holderOf = ({ pointerId }: PointerEvent): string => `finger ${pointerId}`;
  const release = (event: PointerEvent): void => controls.release(holderOf(event));
  const letGo = {
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  const steer = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (event.buttons === 0) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const button = directionAt((event.clientX - left) / width - 0.5, (event.clientY - top) / height - 0.5);
    if (button) controls.press(holderOf(event), button);
    else release(event);
  };
  const holdButton = (label: string, button: number): JSX.Element => (
    <button type="button" onPointerDown={(event) => controls.press(holderOf(event), button)} {...letGo}>
      {label}
    </button>
  );

  return (
    <>
      <div class="touch-pad" onPointerDown={steer} onPointerMove={steer} {...letGo}>
        <svg viewBox="-50 -50 100 100" role="img" aria-label="Direction pad">
          <path d="M0-42l12 16h-24zM0 42l12-16h-24zM-42 0l16 12v-24zM42 0l-16 12v-24z" />
        </svg>
      </div>
      <div class="touch-buttons">
        {holdButton("Hold to give up", Button.secondary)}
        {holdButton("Grab", Button.action)}
      </div>
    </>
  );
}

function directionAt(x: number, y: number): number | undefined {
  if (Math.hypot(x, y) < DEAD_ZONE) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? Button.left : Button.right;
  return y < 0 ? Button.up : Button.down;
}
