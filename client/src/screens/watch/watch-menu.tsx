import type { JSX } from "preact";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { Tools } from "../parts/tools.tsx";
import { LeaveLink } from "../room/leave-link.tsx";
import { Invite } from "../room/people/invite.tsx";
import type { Room } from "../room/room.ts";
import { cameraChoice } from "./cameras.ts";
import { bareAddress } from "./options.ts";
import { PlayLinkForm } from "./seat-offer.tsx";

interface WatchMenuProps {
  room: Room;
  id: string;
  onClose: () => void;
}

export function WatchMenu({ room, id, onClose }: WatchMenuProps): JSX.Element {
  const { kit, source } = room;
  const words = lateText().watch.embed;
  const bareUrl = bareAddress(source.links?.watchUrl ?? "", cameraChoice());
  return (
    <Dialog title={text.room.menu} class="menu" onClose={onClose}>
      <div class="menu-bar">
        <Tools game={kit.id} controls={kit.controls} />
      </div>
      <div class="people">
        <Invite links={source.links} />
        <section class="panel watch-menu-part">
          <h2 class="label">{words.title}</h2>
          <p class="quiet">{words.about}</p>
          <LinkField words={words.link} value={bareUrl} />
          <LinkField words={words.snippet} value={snippetFor(bareUrl)} />
        </section>
        <PlayLinkForm room={room} id={id} />
      </div>
      <LeaveLink room={room} />
    </Dialog>
  );
}

function snippetFor(url: string): string {
  const frame = Object.assign(document.createElement("iframe"), {
    src: url,
    title: "Cavemates",
    width: 800,
    height: 450,
    allow: "screen-wake-lock",
  });
  frame.style.cssText = "border:0;max-width:100%";
  return frame.outerHTML;
}
