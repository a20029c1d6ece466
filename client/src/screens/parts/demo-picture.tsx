import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Kit } from "../../games/kit.ts";
import { wantsCalm } from "../../settings.ts";
import { type Demo, DemoSource } from "../../sources/demo.ts";
import { animate } from "../../views/surface.ts";

interface DemoProps {
  kit: Kit;
  demo: Demo;
  purpose: "backdrop" | "illustration";
}

/** A game that plays by itself, as decoration. Where less motion is wanted, it stands at its start. */
export function DemoPicture({ kit, demo, purpose }: DemoProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return undefined;
    const source = new DemoSource(demo);
    const view = Object.assign(kit.createView(source), { purpose });
    source.watchers.add(view);
    const stop = animate(host.current, (context, viewport) => {
      if (!wantsCalm()) source.update();
      view.draw(context, viewport, performance.now());
    });
    return () => {
      stop();
      view.release();
    };
  }, [kit, demo, purpose]);
  return <div ref={host} class={purpose} aria-hidden="true" />;
}
