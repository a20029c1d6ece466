/** Begins the level id of an editor's draft, which a server keeps for the room that `POST /api/drafts` opened on it. */
export const DRAFT_ID_PREFIX = "draft:";

export function isDraftId(id: string): boolean {
  return id.startsWith(DRAFT_ID_PREFIX);
}
