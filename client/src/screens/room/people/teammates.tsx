// The people at other screens and the bots, with what the leader can do about each.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BenchedPlayer, Player, WaitingPlayer } from "#shared/net/protocol.ts";
import { isolated, text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { GlyphButton } from "../../parts/glyph.tsx";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";

export function Teammate({ room, player }: { room: Room; player: Player }): JSX.Element {
  const { seat, name, isAway } = player;
  return (
    <li data-away={isAway} style={{ "--seat": SEAT_COLOURS[seat] }}>
      <Face kit={room.kit} seat={seat} size={32} />
      <bdi>{name}</bdi>
      <Standing player={player} />
      <LeadersChoices room={room} person={player} />
    </li>
  );
}

export function LeadersChoices({ room, person }: { room: Room; person: Player | WaitingPlayer }): JSX.Element | null {
  const { name, socketId, isAway, isBot } = person;
  if (!room.weLead) return null;
  if (!isBot) return <Options key={socketId} room={room} person={person} canLead={!isAway} />;
  const kick = (): void => room.command({ type: "kick", socketId });
  return <GlyphButton glyph="close" label={text.crew.remove(isolated(name))} onClick={kick} />;
}

export function Onlooker({ room, person }: { room: Room; person: BenchedPlayer }): JSX.Element {
  const isUs = person.socketId === room.source.benched?.socketId;
  return (
    <li class="benched">
      <bdi>{person.name}</bdi>
      <small>{isUs ? text.room.youWatch : text.crew.benched}</small>
      {room.weLead && <Options room={room} person={person} canLead={false} />}
    </li>
  );
}

export function Standing({ player: { isAway, isBot, leads } }: { player: Player | WaitingPlayer }): JSX.Element {
  return (
    <>
      {isBot && <small class="bot-mark">{text.crew.statuses.bot}</small>}
      {(isAway || leads) && <small>{text.crew.statuses[isAway ? "away" : "leader"]}</small>}
    </>
  );
}

interface OptionsProps {
  room: Room;
  person: Pick<Player, "name" | "socketId">;
  canLead: boolean;
}

/** They take two presses, since the leader can undo neither. */
function Options({ room, person: { name, socketId }, canLead }: OptionsProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const label = text.crew.options(isolated(name));
  return (
    <>
      <GlyphButton glyph="menu" label={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div class="actions">
          {canLead && (
            <button type="button" onClick={() => room.command({ type: "handOver", socketId })}>
              {text.crew.handOver}
            </button>
          )}
          <button type="button" class="bad" onClick={() => room.command({ type: "kick", socketId })}>
            {text.crew.kick}
          </button>
        </div>
      )}
    </>
  );
}
