// Why a call to the server failed, for a line beside the button that made it.

import type { ServerRefusal } from "#shared/net/protocol.ts";
import { isServerRefusal, Refused } from "./api.ts";
import { text } from "./text.ts";

export type Problem = ServerRefusal | "noServer" | "failed";

export function problemOf(error: unknown): Problem {
  return error instanceof Refused ? (error.reason ?? "failed") : "noServer";
}

export function problemText(problem: Problem): string {
  if (!isServerRefusal(problem)) return text.home[problem];
  const words = text.refusals[problem];
  return text.inOneLine(words.title, words.text);
}

/** For a screen that has `words` of its own for all but the server's refusals. */
export function problemTextFrom<Own extends string>(words: Record<Own, string>, problem: Own | ServerRefusal): string {
  return isServerRefusal(problem) ? problemText(problem) : words[problem];
}
