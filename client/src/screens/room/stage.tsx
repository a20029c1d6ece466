import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pictureMs } from "../../sources/source.ts";
import type { Purpose } from "../../views/camera.ts";
import { FrameTimes } from "../../views/frame-times.ts";
import type { GameView } from "../../views/game-view.ts";
import { animate, type Draw } from "../../views/surface.ts";
import { DebugOverlay } from "./debug-overlay.tsx";
import type { Room } from "./room.ts";

interface StageProps {
  room: Room;
  purpose: Purpose;
  /** For a screen that draws on it too. */
  view?: GameView;
  /** What floats over the game. */
  children: ComponentChildren;
}

export function Stage({ room, purpose, view: shared, children }: StageProps): JSX.Element {
  const { source, kit } = room;
  const host = useRef<HTMLDivElement>(null);
  const view = useMemo(() => shared ?? kit.createView(source), [source, kit, shared]);
  const frameTimes = useMemo(() => new FrameTimes(), []);
  view.purpose = purpose;

  useLayoutEffect(() => source.watchers.add(view), [source, view]);
  useLayoutEffect(() => () => view.release(), [view]);
  useLayoutEffect(() => {
    const draw: Draw = (context, viewport) =>
      frameTimes.measure(() => {
        source.update();
        view.draw(context, viewport, pictureMs(source));
      });
    return host.current ? animate(host.current, draw) : undefined;
  }, [source, view, frameTimes]);
  return (
    <div class="stage">
      <div ref={host} class="picture" role="img" aria-label={room.words.picture} />
      {children}
      <DebugOverlay source={source} frameTimes={frameTimes} />
    </div>
  );
}
