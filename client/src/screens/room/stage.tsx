import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RoomSource } from "../../sources/source.ts";
import { text } from "../../text.ts";
import type { Purpose } from "../../views/camera.ts";
import { CaveView } from "../../views/cave/cave-view.ts";
import { FrameTimes } from "../../views/frame-times.ts";
import { animate, type Draw } from "../../views/surface.ts";
import { DebugOverlay } from "./debug-overlay.tsx";

interface StageProps {
  source: RoomSource;
  purpose: Purpose;
  /** For a screen that draws on it too. */
  cave?: CaveView;
  /** What floats over the game. */
  children: ComponentChildren;
}

export function Stage({ source, purpose, cave, children }: StageProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useMemo(() => cave ?? new CaveView(source), [source, cave]);
  const frameTimes = useMemo(() => new FrameTimes(), []);
  view.purpose = purpose;

  useLayoutEffect(() => source.watchers.add(view), [source, view]);
  useLayoutEffect(() => () => view.release(), [view]);
  useLayoutEffect(() => {
    const draw: Draw = (context, viewport) =>
      frameTimes.measure(() => {
        source.update();
        view.draw(context, viewport, performance.now());
      });
    return host.current ? animate(host.current, draw) : undefined;
  }, [source, view, frameTimes]);
  return (
    <div class="stage">
      <div ref={host} class="picture" role="img" aria-label={text.room.cave} />
      {children}
      <DebugOverlay source={source} frameTimes={frameTimes} />
    </div>
  );
}
