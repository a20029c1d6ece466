import { setFlagsFromString } from "node:v8";

/**
 * Left alone, V8 grows the space for new objects to tens of megabytes under a steady stream of
 * messages. Ours all die young, so it would only walk through memory that no cache holds.
 */
export function keepNurserySmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}
