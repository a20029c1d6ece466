import type { JSX } from "preact";
import type { LeaderCommand } from "#shared/net/protocol.ts";
import { text } from "../../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Tools } from "../../parts/tools.tsx";
import { PickCaveButton } from "../command-button.tsx";
import { LeaveLink } from "../leave-link.tsx";
import { Crew } from "../people/crew.tsx";
import { Invite } from "../people/invite.tsx";
import type { Room } from "../room.ts";

interface MenuProps {
  room: Room;
  onPickCave: () => void;
  onClose: () => void;
}

/** All that the lobby offers, during a round. A gamepad that is steering reaches the leader's commands only here. */
export function Menu({ room, onPickCave, onClose }: MenuProps): JSX.Element {
  const { phase } = room.lobby;
  const commandButton = (command: LeaderCommand, label: string, style?: "primary"): JSX.Element => {
    const send = (): void => {
      room.command(command);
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
        {room.weLead && (
          <div class="actions">
            {phase === "paused" && commandButton({ type: "resume" }, text.room.resume, "primary")}
            {phase === "playing" && commandButton({ type: "pause" }, text.room.pause)}
            {commandButton({ type: "start" }, text.room.retry)}
            <PickCaveButton room={room} onClick={onPickCave} />
          </div>
        )}
        <Tools />
      </div>
      <div class="people">
        <Crew room={room} />
        <Invite links={room.source.links} />
      </div>
      <LeaveLink room={room} />
    </Dialog>
  );
}
