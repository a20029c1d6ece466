// Getting about the page with four directions and two buttons. It works on any screen, from where its controls lie.

import { DX, DY, isSideways } from "#shared/core/direction.ts";
import { openDialog } from "./focus.ts";

/** A gamepad cannot type, so it passes text fields by. */
const CONTROLS = "button:enabled, a[href], select, input:is([type=range], [type=checkbox]):enabled";
/** Where to begin, best first: the main button, the chosen item of a list, the first thing below a dialog's top. */
const STARTS = [".primary", "li > [aria-pressed=true]", ":not(.dialog-head *)", "*"];
/** Straight ahead beats off to one side, even where that is nearer. */
const SIDEWAYS_COST = 3;
const SCROLL_PX = 120;

export function moveFocus(direction: number): void {
  const from = focusedControl();
  if (from && isSideways(direction) && adjust(from, DX[direction])) return;
  const to = from
    ? nearest(from, direction)
    : STARTS.flatMap((start) => controls().filter((each) => each.matches(start))).at(0);
  to?.focus({ preventScroll: true });
  to?.scrollIntoView({ block: "nearest" });
  // Past the last control there may be more to read.
  if (!to) (openDialog()?.querySelector(".dialog-body") ?? window).scrollBy(0, DY[direction] * SCROLL_PX);
}

export function pressFocused(): void {
  (focusedControl() ?? mainButton())?.click();
}

export function goBack(): void {
  openDialog()?.close();
}

export function openMenu(): void {
  if (openDialog()) goBack();
  else (document.querySelector<HTMLElement>("[data-opens-menu]") ?? mainButton())?.click();
}

function controls(): HTMLElement[] {
  const all = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  return all.filter((control) => control.getClientRects().length > 0);
}

function focusedControl(): HTMLElement | undefined {
  return controls().find((control) => control === document.activeElement);
}

function mainButton(): HTMLElement | undefined {
  return controls().find((control) => control.matches(".primary"));
}

function nearest(from: HTMLElement, direction: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const box = control.getBoundingClientRect();
    const gapX = Math.max(0, box.left - start.right, start.left - box.right);
    const gapY = Math.max(0, box.top - start.bottom, start.top - box.bottom);
    const dx = (box.left + box.right - start.left - start.right) / 2;
    const dy = (box.top + box.bottom - start.top - start.bottom) / 2;
    const [ahead, reach, gapAhead, gapAside] = isSideways(direction)
      ? [dx * DX[direction], start.width, gapX, gapY]
      : [dy * DY[direction], start.height, gapY, gapX];
    if (ahead < reach / 2) return Infinity;
    // The distance between the middles only settles a tie.
    return gapAhead + SIDEWAYS_COST * gapAside + Math.hypot(dx, dy) / 100;
  };
  const ranked = controls().map((control) => ({ control, cost: costOf(control) }));
  return ranked.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.control;
}

/** Left and right work a slider or a list. Says whether the control is one, and had further to go. */
function adjust(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    if (!control.options[control.selectedIndex + by]) return false;
    control.selectedIndex += by;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(by);
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
