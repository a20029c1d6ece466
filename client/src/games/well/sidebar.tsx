import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { widthInUse } from "#shared/games/well/stack.ts";
import { deviceInUse } from "../../input/device.ts";
import { ControlHints, PlayerHints } from "../../screens/parts/control-hints.tsx";
import { Face } from "../../screens/parts/icon.tsx";
import type { Room } from "../../screens/room/room.ts";
import { text } from "../../text.ts";
import type { Size } from "../../views/geometry.ts";
import { marginBeside } from "../../views/well/layout.ts";

/** In CSS pixels. With less, the hints stay in the strip below. */
const LEAST_MARGIN = 132;
/** With less, the longest hint does not fit on a line. */
const ONE_LINE_MARGIN = 290;

/** The control hints, beside the well: on its left, and on its right for a second player at this screen. */
export function Sidebar({ room: { kit, own, shown } }: { room: Room }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setStage(contentRect));
    if (host.current) observer.observe(host.current);
    return () => observer.disconnect();
  }, []);
  const margin = marginBeside(stage, widthInUse(shown));
  return (
    <div ref={host} class="well-sides" data-narrow={margin < ONE_LINE_MARGIN} style={{ "--margin": `${margin}px` }}>
      {margin >= LEAST_MARGIN &&
        own.map(({ seat, name }, rank) => (
          <section key={seat} class="panel well-hints" aria-label={own.length > 1 ? name : text.well.controls}>
            <h2 class="label">
              {own.length > 1 && <Face kit={kit} seat={seat} size={22} />}
              <bdi>{own.length > 1 ? name : text.well.controls}</bdi>
            </h2>
            {own.length > 1 && deviceInUse() !== "touch" ? (
              <PlayerHints controls={kit.controls} rank={rank} isColumn />
            ) : (
              <ControlHints controls={kit.controls} isColumn />
            )}
          </section>
        ))}
    </div>
  );
}
