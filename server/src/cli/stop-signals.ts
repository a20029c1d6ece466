const PARENT_CHECK_MS = 250;

/** Ctrl+C stops at once, and SIGTERM after the grace. */
export function onStopSignal(graceMs: number, stop: (graceMs: number) => void): void {
  // `npm start` runs the server through a shell, which dies of a SIGTERM without passing it on.
  const { ppid } = process;
  const checkParent = (): void => void (process.ppid !== ppid && obey(graceMs));
  const watch = process.env.npm_lifecycle_event === "start" ? setInterval(checkParent, PARENT_CHECK_MS) : undefined;
  const obey = (waitMs: number): void => {
    clearInterval(watch);
    stop(waitMs);
  };
  process.on("SIGINT", () => obey(0)).on("SIGTERM", () => obey(graceMs));
}
