import { useLayoutEffect, useReducer } from "preact/hooks";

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
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => announcer.listen(() => refresh()), [announcer]);
}
