import type { JSX } from "preact";
import { SERVER_URL } from "../../address.ts";
import { text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import type { Room } from "./room.ts";

export function LeaveLink({ room }: { room: Room }): JSX.Element {
  return (
    <PageLink to={SERVER_URL} class="leave">
      <Glyph name="leave" />
      {room.source.links ? text.room.leave : text.room.leavePractice}
    </PageLink>
  );
}
