import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { wantsCalm } from "../../settings.ts";
import { type Demo, DemoSource } from "../../sources/demo.ts";
import { CaveView } from "../../views/cave/cave-view.ts";
import { animate } from "../../views/surface.ts";

/** A cave that plays by itself, as decoration. Where less motion is wanted, it stands at its start. */
export function DemoPicture({ demo, purpose }: { demo: Demo; purpose: "backdrop" | "illustration" }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const source = new DemoSource(demo);
    const view = Object.assign(new CaveView(source), { purpose });
    source.watchers.add(view);
    if (!host.current) return undefined;
    const stop = animate(host.current, (context, viewport) => {
      if (!wantsCalm()) source.update();
      view.draw(context, viewport, performance.now());
    });
    return () => {
      stop();
      view.release();
    };
  }, [demo, purpose]);
  return <div ref={host} class={purpose} aria-hidden="true" />;
}
