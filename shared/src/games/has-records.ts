import { generatedKindOf } from "./cave/generator/ids.ts";
import { isDraftId } from "./draft-ids.ts";

/**
 * An uploaded replay's level may have no id. And any win in an endless cave would be its first, so a record,
 * which the storage cap may never delete.
 */
export function hasRecords(levelId: string): boolean {
  return levelId !== "" && !isDraftId(levelId) && generatedKindOf(levelId) !== "endless";
}
