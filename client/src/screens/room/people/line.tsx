// Those who wait for a seat, when the room has more people than its game has seats.

import type { JSX } from "preact";
import type { WaitingPlayer } from "#shared/net/protocol.ts";
import { text } from "../../../text.ts";
import { GlyphButton } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";
import { NameField } from "./name-field.tsx";
import { LeadersChoices, Standing } from "./teammates.tsx";

export function Line({ room }: { room: Room }): JSX.Element | null {
  const { line, maxSeats } = room.lobby;
  if (line.length === 0) return null;
  return (
    <>
      <h3 class="label">{text.line.title}</h3>
      <ol>
        {line.map((person, index) => (
          <Waiter key={person.socketId} room={room} person={person} place={index + 1} />
        ))}
      </ol>
      <p class="quiet">{text.line.about(maxSeats)}</p>
    </>
  );
}

function Waiter({ room, person, place }: { room: Room; person: WaitingPlayer; place: number }): JSX.Element {
  const rank = room.here.findIndex(({ socketId }) => socketId === person.socketId);
  return (
    <li class={rank < 0 ? "benched" : "benched own"} data-away={person.isAway}>
      <b class="place">{place}</b>
      {rank < 0 ? <bdi>{person.name}</bdi> : <NameField room={room} rank={rank} />}
      {person.isNext && <small class="good">{text.line.next}</small>}
      <Standing player={person} />
      {rank < 0 && <LeadersChoices room={room} person={person} />}
      {rank > 0 && <GlyphButton glyph="close" label={text.crew.unshare} onClick={() => room.source.share(false)} />}
    </li>
  );
}

/** When this screen's turn comes, if it is waiting for one. */
export function turnNews({ own, here, lobby }: Room, ifNext = text.line.youAreNext): string | undefined {
  const index = lobby.line.findIndex(({ socketId }) => socketId === here.at(0)?.socketId);
  if (own.length > 0 || index < 0) return undefined;
  return lobby.line[index].isNext ? ifNext : text.line.yourPlace(index + 1);
}

export function TurnNote({ room }: { room: Room }): JSX.Element | null {
  const isLeaving = room.own.some(({ sitsOutNext }) => sitsOutNext);
  const ifNext = room.lobby.phase === "ended" ? text.line.nextRound : text.line.afterThisRound;
  const news = isLeaving ? text.line.sitOut : turnNews(room, ifNext);
  if (!news) return null;
  return (
    <p class={isLeaving ? "turn-note leaving" : "turn-note good"} role="status">
      {news}
    </p>
  );
}
