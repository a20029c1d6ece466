import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Source } from "../../sources/source.ts";
import type { Purpose } from "../../views/camera.ts";
import { CaveView } from "../../views/cave/cave-view.ts";
import { animate } from "../../views/surface.ts";

interface StageProps {
  source: Source;
  purpose: Purpose;
  /** What floats over the game. */
  children: ComponentChildren;
}

export function Stage({ source, purpose, children }: StageProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new CaveView(source), [source]);
  view.purpose = purpose;

  useLayoutEffect(() => source.onFrame((scene) => view.takeFrame(scene, performance.now())), [source, view]);
  useLayoutEffect(() => (host.current ? animate(host.current, view.draw.bind(view)) : undefined), [view]);
  return (
    <div class="stage">
      <div ref={host} class="picture" role="img" aria-label="The cave" />
      {children}
    </div>
  );
}
