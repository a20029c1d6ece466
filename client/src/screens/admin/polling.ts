import { useEffect, useState } from "preact/hooks";
import type { Problem, Reply } from "./admin-api.ts";

const REFRESH_MS = 3000;

export interface Polled<Value> {
  /** The last that came, which stays while the server is in trouble. */
  readonly value?: Value;
  readonly problem?: Problem;
}

/** Asks when `question` changes, and every few seconds while the tab is in sight. */
export function usePolled<Value>(question: string, ask: () => Promise<Reply<Value>>): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>({});
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (): Promise<void> => {
      const reply = document.hidden ? undefined : await ask();
      if (!isWanted) return;
      if (reply) setPolled(({ value }) => ({ value: reply.value ?? value, problem: reply.problem }));
      timer = setTimeout(poll, REFRESH_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return polled;
}
