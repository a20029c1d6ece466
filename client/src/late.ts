import { useEffect } from "preact/hooks";
import { useRedraw } from "./redraw.ts";

/** A browser does not ask again for a script that failed, so only a reload mends "failed". */
const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** What `load` fetches, or nothing while it is on its way. `load` must be the same function each time. */
export function useLate<Part>(load: () => Promise<Part>): Part | "failed" | undefined {
  const redraw = useRedraw();
  useEffect(() => {
    if (loaded.has(load)) return;
    void load()
      .catch(() => "failed")
      .then((part) => {
        loaded.set(load, part);
        redraw();
      });
  }, [load]);
  return loaded.get(load) as Part | "failed" | undefined;
}
