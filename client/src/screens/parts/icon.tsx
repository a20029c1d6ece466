import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kit } from "../../games/kit.ts";

const USUAL_REM_PX = 16;

interface IconProps<Subject> {
  /** Sizes the canvas, and paints on it. */
  paint: (canvas: HTMLCanvasElement, sizePx: number, subject: Subject) => void;
  of: Subject;
  /** In CSS pixels at the usual size of text, with which it grows. */
  size: number;
}

/** A thing from a game among the page's text, as decoration. */
export function Icon<Subject>({ paint, of, size }: IconProps<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rems = size / USUAL_REM_PX;
  useLayoutEffect(() => {
    const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (canvas.current) paint(canvas.current, Math.round(rems * remPx * devicePixelRatio), of);
  }, [paint, of, rems, devicePixelRatio, innerWidth, innerHeight]);
  return <canvas ref={canvas} class="icon" style={{ width: `${rems}rem`, height: `${rems}rem` }} />;
}

/** A seat's player, as it looks in the game. */
export function Face({ kit, seat, size }: { kit: Kit; seat: number; size: number }): JSX.Element {
  return <Icon paint={kit.paintPlayer} of={seat} size={size} />;
}
