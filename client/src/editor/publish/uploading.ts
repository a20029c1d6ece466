import type { PublishRefusal } from "#shared/net/caves.ts";
import { Refused } from "../../api.ts";
import { problemOf, problemText } from "../../problem.ts";
import { editorText } from "../words.ts";

/** For an upload on a slow line, and a wait behind others. */
export const UPLOAD_PATIENCE_MS = 60_000;

/** Why the server did not take a level, in the language in use. */
export function refusalLine(error: unknown): string {
  const refusals: Readonly<Record<PublishRefusal, string>> = editorText().publish.refusals;
  const { reason = "" } = error instanceof Refused ? error.body : {};
  if (Object.hasOwn(refusals, reason)) return refusals[reason as PublishRefusal];
  // A proxy may refuse it first, and gives no reason of ours.
  return error instanceof Refused && error.status === 413 ? refusals.tooBig : problemText(problemOf(error));
}
