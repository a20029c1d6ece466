import { useEffect, useReducer } from "preact/hooks";

/** A browser does not ask again for a script that failed, so only a reload mends "failed". */
const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/** What `load` fetches, or nothing while it is on its way. `load` must be the same function each time. */
export function useLate<Part>(load: () => Promise<Part>): Part | "failed" | undefined {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (loaded.has(load)) return;
    void load()
      .catch(() => "failed")
      .then((part) => {
        loaded.set(load, part);
        refresh();
      });
  }, [load]);
  return loaded.get(load) as Part | "failed" | undefined;
}
