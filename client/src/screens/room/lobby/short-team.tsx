import type { JSX } from "preact";
import { text } from "../../../text.ts";
import { AddBotButton } from "../people/add-bot.tsx";
import type { Room } from "../room.ts";

/** Says when the level needs more players than the room has. */
export function ShortTeam({ room }: { room: Room }): JSX.Element | null {
  const { minPlayers, players } = room.lobby;
  if (!room.isTeamShort || players.length === 0) return null;
  const words = text.room.shortTeam;
  return (
    <div class="short-team">
      <p role="status">
        <strong>{words.needs(room.words.thisOne, room.words.players(minPlayers), players.length)}</strong>{" "}
        {room.source.links && (room.weLead ? words.inviteOrAdd : words.invite)}
      </p>
      <AddBotButton room={room} />
    </div>
  );
}
