import { useEffect } from "preact/hooks";

/** Names the tab after what is on screen, which is also the first thing that a screen reader says. */
export function useTitle(subject?: string): void {
  useEffect(() => {
    document.title = subject ? `${subject} · Cavemates` : "Cavemates";
  }, [subject]);
}
