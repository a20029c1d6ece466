import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Source } from "../../sources/source.ts";
import { CaveView } from "../../views/cave/cave-view.ts";
import { animate } from "../../views/surface.ts";

interface StageProps {
  source: Source;
  isOverview: boolean;
  /** What floats over the game. */
  children: ComponentChildren;
}

export function Stage({ source, isOverview, children }: StageProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new CaveView(source), [source]);
  view.isOverview = isOverview;

  useLayoutEffect(() => source.onFrame((scene) => view.takeFrame(scene, performance.now())), [source, view]);
  useLayoutEffect(() => (host.current ? animate(host.current, view.draw.bind(view)) : undefined), [view]);
  return (
    <div class="stage">
      <div ref={host} class="picture" role="img" aria-label="The cave" />
      {children}
    </div>
  );
}
