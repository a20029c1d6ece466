import { useEffect, useState } from "preact/hooks";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import { Refused } from "../../api.ts";

export type Problem = "noSuchLevel" | "removed" | "unavailable" | "noServer" | ServerRefusal;

/** With neither a value nor a problem, it is on its way. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
  askAgain(): void;
}

/** Asks the server whenever `question` changes. An answer to an earlier one is never shown. */
export function useAnswer<Value>(question: string, ask: () => Promise<Value>): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [heard, setHeard] = useState<{ key: string; value?: Value; problem?: Problem }>();
  const key = `${attempt} ${question}`;
  useEffect(() => {
    let isAwaited = true;
    ask().then(
      (value) => isAwaited && setHeard({ key, value }),
      (error) => isAwaited && setHeard({ key, problem: problemOf(error) }),
    );
    return () => {
      isAwaited = false;
    };
  }, [key]);
  return { ...(heard?.key === key && heard), askAgain: () => setAttempt(attempt + 1) };
}

function problemOf(error: unknown): Problem {
  if (!(error instanceof Refused)) return "noServer";
  if (error.status === 410) return "removed";
  return error.reason ?? (error.status === 404 ? "noSuchLevel" : "unavailable");
}
