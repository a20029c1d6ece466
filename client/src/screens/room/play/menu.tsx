import type { JSX } from "preact";
import { text } from "../../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Tools } from "../../parts/tools.tsx";
import { PickLevelButton, retryLabel } from "../command-button.tsx";
import { LeaveLink } from "../leave-link.tsx";
import { Crew } from "../people/crew.tsx";
import { Invite } from "../people/invite.tsx";
import { RoomRules } from "../people/room-rules.tsx";
import type { Room } from "../room.ts";
import { SitDown } from "../sit-down.tsx";

interface MenuProps {
  room: Room;
  onPickLevel: () => void;
  onClose: () => void;
}

/** All that the lobby offers, during a round. A gamepad that is steering reaches the leader's commands only here. */
export function Menu({ room, onPickLevel, onClose }: MenuProps): JSX.Element {
  const { phase } = room.lobby;
  const again = phase === "ended" ? room.words.again : text.room.retry;
  const button = (act: () => void, label: string, style?: "primary"): JSX.Element => {
    const send = (): void => {
      act();
      onClose();
    };
    return (
      <button type="button" class={style} onClick={send}>
        {label}
      </button>
    );
  };
  return (
    <Dialog title={text.room.menu} class="menu" onClose={onClose}>
      <div class="menu-bar">
        {(room.own.length > 0 || room.weLead) && (
          <div class="actions">
            {room.weLead &&
              phase === "paused" &&
              button(() => room.command({ type: "resume" }), text.room.resume, "primary")}
            {room.weLead && phase === "playing" && button(() => room.command({ type: "pause" }), text.room.pause)}
            {!room.isClosing &&
              button(
                room.retry,
                !room.weLead && room.retryVotes.hasOurs ? text.room.takeVoteBack : retryLabel(room, again),
              )}
            <PickLevelButton room={room} onClick={onPickLevel} />
          </div>
        )}
        <SitDown room={room} />
        <Tools game={room.kit.id} controls={room.kit.controls} />
      </div>
      <div class="people">
        <Crew room={room} />
        <Invite links={room.source.links} />
        <RoomRules room={room} />
      </div>
      <LeaveLink room={room} />
    </Dialog>
  );
}
