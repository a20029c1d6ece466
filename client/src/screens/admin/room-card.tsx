import type { JSX } from "preact";
import type { OverseenGuest, OverseenRoom } from "#shared/net/admin.ts";
import { watchAddress } from "../../address.ts";
import { formatNumber, isolated, levelText, text } from "../../text.ts";
import { Card } from "./card.tsx";
import { RemoveNameButton } from "./names.tsx";
import type { Powers } from "./powers.ts";
import { adminText } from "./words.ts";

export function RoomCard({ powers, room }: { powers: Powers; room: OverseenRoom }): JSX.Element {
  const words = adminText().rooms;
  const { id, levelName, phase, access, locked, spectators, server, guests } = room;
  const offer = (): void =>
    powers.confirm(
      { title: words.confirm, effect: words.about(isolated(levelText(levelName, room.level)), id), yes: words.yes },
      { route: "close-room", body: { id }, done: words.done },
    );
  return (
    <Card
      level={room.level}
      levelName={levelName}
      marks={[
        id,
        server,
        guests.length > 0 ? text.home.phases[phase] : text.home.emptyRoom,
        text.roomRules.accessKinds[access].name,
        locked && text.home.locked,
        spectators > 0 && words.spectators(formatNumber(spectators)),
      ]}
      watch={{ address: watchAddress(id), label: words.watchRoom(id) }}
      end={{ text: words.close, label: words.closeRoom(id), offer }}
    >
      {guests.map((guest, index) => (
        <GuestLine key={index} powers={powers} guest={guest} />
      ))}
    </Card>
  );
}

function GuestLine({ powers, guest }: { powers: Powers; guest: OverseenGuest }): JSX.Element {
  const words = adminText().bans;
  const { name, address, bot, connected } = guest;
  const shownName = bot ? text.home.bot(isolated(name)) : isolated(name);
  return (
    <li>
      <p>
        <span class="admin-subject">{connected ? shownName : text.away(shownName)}</span>
        <small>{address}</small>
      </p>
      {address && (
        <>
          <RemoveNameButton powers={powers} name={name} />
          <button type="button" aria-label={words.banPlayer(name)} onClick={() => powers.offerBan({ address, name })}>
            {words.ban}
          </button>
        </>
      )}
    </li>
  );
}
