import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../redraw.ts";

/** Something that says when it has changed. */
export class Announcer {
  private readonly listeners = new Set<() => void>();

  /** Gives the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected tell(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever `announcer` changes. */
export function useChanges(announcer: Announcer): void {
  const redraw = useRedraw();
  useLayoutEffect(() => announcer.listen(() => redraw()), [announcer]);
}
