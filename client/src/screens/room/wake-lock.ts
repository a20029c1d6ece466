import { useEffect } from "preact/hooks";

/** Keeps the screen awake while the component is on it. Browsers allow that only on HTTPS, and not on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const forget = (): undefined => {
      lock = undefined;
    };
    const ask = (): void => {
      if (!document.hidden) lock ??= navigator.wakeLock?.request("screen").catch(forget);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // A hidden page loses its lock, and Safari gives none until the page has been touched.
    document.addEventListener("visibilitychange", () => (document.hidden ? forget() : ask()), options);
    for (const gesture of ["pointerup", "keydown"]) window.addEventListener(gesture, ask, options);
    ask();
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, []);
}
