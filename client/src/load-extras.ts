import { useEffect } from "preact/hooks";
import { loadAllKits } from "./games/kits.ts";
import { useRedraw } from "./redraw.ts";

type Extras = typeof import("./extras.ts");

/** Missing until they have loaded. */
export let extras: Extras | undefined;
/** A browser does not ask again for a script that failed, so only a reload mends this. */
export let haveExtrasFailed = false;

/** Never rejects. */
export async function loadExtras(): Promise<void> {
  extras = await import("./extras.ts").catch(() => undefined);
  haveExtrasFailed = !extras;
  loadAllKits();
}

/** Fetches them, and draws the component again when they have come or failed. */
export function useExtras(): Extras | undefined {
  const redraw = useRedraw();
  useEffect(() => void loadExtras().then(redraw), []);
  return extras;
}
