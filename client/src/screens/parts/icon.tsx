import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kit } from "../../games/kit.ts";

interface IconProps<Subject> {
  /** Sizes the canvas, and paints on it. */
  paint: (canvas: HTMLCanvasElement, sizePx: number, subject: Subject) => void;
  of: Subject;
  /** In CSS pixels. */
  size: number;
}

/** A thing from a game among the page's text, as decoration. */
export function Icon<Subject>({ paint, of, size }: IconProps<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sizePx = Math.round(size * window.devicePixelRatio);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, sizePx, of);
  }, [paint, of, sizePx]);
  return <canvas ref={canvas} class="icon" style={{ width: `${size}px`, height: `${size}px` }} />;
}

/** A seat's player, as it looks in the game. */
export function Face({ kit, seat, size }: { kit: Kit; seat: number; size: number }): JSX.Element {
  return <Icon paint={kit.paintPlayer} of={seat} size={size} />;
}
