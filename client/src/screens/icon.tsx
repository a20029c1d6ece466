import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { digger, diggerVariant, Pose } from "../views/cave/figure-sprites.ts";
import { paint, type Sprite } from "../views/sprite.ts";

/** A sprite among the page's text, as decoration. `size` is in CSS pixels. */
export function Icon({ sprite, variant = 0, size }: { sprite: Sprite; variant?: number; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sizePx = Math.round(size * window.devicePixelRatio);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, sizePx, sprite, variant);
  }, [sprite, variant, sizePx]);
  return <canvas ref={canvas} class="icon" style={{ width: `${size}px`, height: `${size}px` }} />;
}

export function DiggerIcon({
  seat,
  size,
  facesLeft = false,
}: {
  seat: number;
  size: number;
  facesLeft?: boolean;
}): JSX.Element {
  return (
    <Icon sprite={digger} variant={diggerVariant(seat, { isLeft: facesLeft, gaze: 0 }, Pose.standing)} size={size} />
  );
}
