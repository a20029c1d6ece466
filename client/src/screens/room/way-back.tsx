import type { JSX } from "preact";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";

let lastDraftRoom: { readonly code: string; readonly editorUrl: string } | undefined;

/** Call from the editor, before going to the room that it has opened. */
export function noteWayBack(code: string): void {
  lastDraftRoom = { code, editorUrl: location.href };
}

/** For the author, in the room of a draft, or once that is lost. */
export function WayBack({ code, level }: { code: string | undefined; level: string }): JSX.Element | null {
  if (!lastDraftRoom || !isDraftId(level) || code !== lastDraftRoom.code) return null;
  return (
    <PageLink to={lastDraftRoom.editorUrl}>
      <Glyph name="left" />
      {text.room.toEditor}
    </PageLink>
  );
}
