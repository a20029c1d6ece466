import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintPortrait, type Subject } from "../../views/cave/portraits.ts";

/** A thing from the cave among the page's text, as decoration. `size` is in CSS pixels. */
export function Icon({ of, size }: { of: Subject; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sizePx = Math.round(size * window.devicePixelRatio);
  useLayoutEffect(() => {
    if (canvas.current) paintPortrait(canvas.current, sizePx, of);
  }, [of, sizePx]);
  return <canvas ref={canvas} class="icon" style={{ width: `${size}px`, height: `${size}px` }} />;
}
