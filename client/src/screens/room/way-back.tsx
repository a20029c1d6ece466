import type { JSX } from "preact";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import type { Room } from "./room.ts";

let lastDraftRoom: { readonly code: string; readonly editorUrl: string } | undefined;

/** Call from the editor, before going to the room that it has opened. */
export function noteWayBack(code: string): void {
  lastDraftRoom = { code, editorUrl: location.href };
}

/** For the author, in the room of a draft. */
export function WayBack({ room: { lobby, source } }: { room: Room }): JSX.Element | null {
  if (!lastDraftRoom || !isDraftId(lobby.level) || source.links?.code !== lastDraftRoom.code) return null;
  return (
    <PageLink to={lastDraftRoom.editorUrl}>
      <Glyph name="left" />
      {text.room.toEditor}
    </PageLink>
  );
}
