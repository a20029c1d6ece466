import { useLayoutEffect } from "preact/hooks";
import type { Highlight } from "../../games/highlight.ts";
import { Spotter } from "../../games/spotter.ts";
import type { Room } from "../room/room.ts";

/** Tells `listener` of each highlight of the round on show, as it happens. */
export function useHighlights({ source, kit, state }: Room, listener: { note(highlight: Highlight): void }): void {
  useLayoutEffect(() => {
    const spotter = new Spotter(kit.engine, state);
    return source.watchers.add({
      onTick(events): void {
        if (source.confirmed === state) for (const highlight of spotter.spot(events)) listener.note(highlight);
      },
    });
  }, [source, kit, state, listener]);
}
