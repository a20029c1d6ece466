import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "#shared/net/protocol.ts";
import { text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { Glyph, type GlyphName } from "../../parts/glyph.tsx";
import { Face } from "../../parts/icon.tsx";
import { turnNews } from "../people/line.tsx";
import type { Room } from "../room.ts";

/** What a roster that is short of room does without, in order. Nothing is cut: it is whole or absent. */
const SAVINGS = ["words", "names", "own-name", "audience", "spacing"];

export function Roster({ room }: { room: Room }): JSX.Element {
  const { kit } = room;
  const { players, line, spectators } = room.lobby;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => (list.current ? keepFitted(list.current) : undefined), []);
  return (
    <ul ref={list} class="roster" aria-label={text.crew.title}>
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
      {line.length > 0 && <Audience glyph="line" count={line.length} says={text.line.count(line.length)} />}
      {spectators > 0 && <Audience glyph="eye" count={spectators} says={text.crew.watchers(spectators)} />}
    </ul>
  );
}

export function statusOf(room: Room, player: Player): keyof typeof text.crew.statuses | undefined {
  const status = player.isAway ? "away" : room.kit.statusOf(room, player.seat);
  if (status) return status;
  if (player.isBot) return "bot";
  return room.isOwn(player) && room.own.length === 1 ? "you" : undefined;
}

function Audience({ glyph, count, says }: { glyph: GlyphName; count: number; says: string }): JSX.Element {
  return (
    <li class="quiet audience" title={says} data-count={count}>
      <Glyph name={glyph} />
      <span>{says}</span>
    </li>
  );
}

/** Gives the way to stop. */
function keepFitted(roster: HTMLElement): () => void {
  const fit = (): void => {
    for (let count = 0; count <= SAVINGS.length; count++) {
      roster.dataset.without = SAVINGS.slice(0, count).join(" ");
      if (roster.scrollWidth <= roster.clientWidth && roster.scrollHeight <= roster.clientHeight) return;
    }
  };
  const [size, contents] = [new ResizeObserver(fit), new MutationObserver(fit)];
  size.observe(roster);
  contents.observe(roster, { subtree: true, childList: true, characterData: true });
  return () => {
    size.disconnect();
    contents.disconnect();
  };
}
