import type { JSX } from "preact";
import type { Player } from "#shared/net/protocol.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { GlyphButton } from "../../parts/glyph.tsx";
import { Face } from "../../parts/icon.tsx";
import { turnNews } from "../people/line.tsx";
import type { Room } from "../room.ts";

/** In a larger team, there is room only for faces. */
const MAX_NAMES = 4;

export function Hud({ room, onOpenMenu }: { room: Room; onOpenMenu: () => void }): JSX.Element {
  const canPause = room.weLead && room.lobby.phase === "playing";
  const pause = (): void => room.command({ type: "pause" });
  useHotkey(canPause ? "KeyP" : undefined, pause);
  return (
    <header class="hud">
      <dl class="stats">
        <room.kit.Stats room={room} />
      </dl>
      <Roster room={room} />
      <div class="hud-buttons">
        {room.weLead && <GlyphButton glyph="pause" label={text.room.pause} disabled={!canPause} onClick={pause} />}
        <GlyphButton glyph="menu" label={text.room.menu} data-opens-menu onClick={onOpenMenu} />
      </div>
    </header>
  );
}

function Roster({ room }: { room: Room }): JSX.Element {
  const { kit } = room;
  const { players, line, spectators } = room.lobby;
  return (
    <ul class="roster" data-crowded={players.length > MAX_NAMES} aria-label={text.crew.title}>
      {room.own.length === 0 && <li class="spectating">{turnNews(room) ?? text.room.youWatch}</li>}
      {players.map((player) => {
        const status = statusOf(room, player);
        return (
          <li
            key={player.seat}
            title={player.name}
            data-own={room.isOwn(player)}
            data-status={status}
            style={{ "--seat": SEAT_COLOURS[player.seat] }}
          >
            <Face kit={kit} seat={player.seat} size={26} />
            {kit.Badge && <kit.Badge room={room} seat={player.seat} />}
            <bdi>{player.name}</bdi>
            {status && <small>{text.crew.statuses[status]}</small>}
          </li>
        );
      })}
      {line.length > 0 && <li class="quiet audience">{text.line.count(line.length)}</li>}
      {spectators > 0 && <li class="quiet audience">{text.crew.watchers(spectators)}</li>}
    </ul>
  );
}

function statusOf(room: Room, player: Player): keyof typeof text.crew.statuses | undefined {
  const status = player.isAway ? "away" : room.kit.statusOf(room, player.seat);
  if (status) return status;
  if (player.isBot) return "bot";
  return room.isOwn(player) && room.own.length === 1 ? "you" : undefined;
}
