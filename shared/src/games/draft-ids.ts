/** A draft has an id as a level too, while a server keeps it for the room that POST /api/drafts `{level}` has opened. */
export const DRAFT_ID_PREFIX = "draft:";

export function isDraftId(id: string): boolean {
  return id.startsWith(DRAFT_ID_PREFIX);
}
