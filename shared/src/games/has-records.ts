import { generatedKindOf } from "./cave/generator/ids.ts";
import { isDraftId } from "./draft-ids.ts";

/**
 * Whether a level's best runs are kept. Not for an uploaded replay's level that has no id, nor for a draft. Nor for an
 * endless cave: each is new, so every win would be a record, and the storage cap may never delete one.
 */
export function hasRecords(levelId: string): boolean {
  return levelId !== "" && !isDraftId(levelId) && generatedKindOf(levelId) !== "endless";
}
