// Who is in the room. The players at this screen can change their names and their seats here.

import type { JSX } from "preact";
import { deviceInUse } from "../../../input/device.ts";
import { text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { PlayerHints } from "../../parts/control-hints.tsx";
import { Glyph, GlyphButton } from "../../parts/glyph.tsx";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";
import { AddBotButton } from "./add-bot.tsx";
import { Line } from "./line.tsx";
import { NameField } from "./name-field.tsx";
import { Onlooker, Standing, Teammate } from "./teammates.tsx";

interface OwnProps {
  room: Room;
  rank: number;
}

export function Crew({ room, canChangeSeats = false }: { room: Room; canChangeSeats?: boolean }): JSX.Element {
  const { lobby, own, here, source } = room;
  const others = lobby.players.filter((player) => !room.isOwn(player));
  const aboutBots = own.length > 0 && others.some(({ isBot }) => isBot) && text.crew.aboutBots[room.kit.id];
  const humans = [...lobby.players, ...lobby.line].filter(({ isBot }) => !isBot).length;
  return (
    <section class="panel crew">
      <h2 class="label">
        {text.crew.title} {lobby.players.length}/{lobby.maxSeats}
        {lobby.spectators > 0 && <span>{text.crew.watchers(lobby.spectators)}</span>}
      </h2>
      <ul>
        {own.map((player, rank) => (
          <li key={rank} class="own" style={{ "--seat": SEAT_COLOURS[player.seat] }}>
            <Face kit={room.kit} seat={player.seat} size={40} />
            <NameField room={room} rank={rank} />
            <Standing player={player} />
            {rank > 0 && <GlyphButton glyph="close" label={text.crew.unshare} onClick={() => source.share(false)} />}
            {canChangeSeats && <SeatChoice room={room} rank={rank} />}
            {own.length > 1 && deviceInUse() !== "touch" && <PlayerHints controls={room.kit.controls} rank={rank} />}
          </li>
        ))}
        {others.map((player) => (
          <Teammate key={`seat ${player.seat}`} room={room} player={player} />
        ))}
        {lobby.bench.map((person) => (
          <Onlooker key={person.socketId} room={room} person={person} />
        ))}
      </ul>
      <Line room={room} />
      {lobby.players.length === 0 && <p class="quiet">{text.crew.nobody}</p>}
      {aboutBots && <p class="quiet">{aboutBots}</p>}
      <AddBotButton room={room} class="plain" />
      {here.length === 1 && (
        <button type="button" class="plain" onClick={() => source.share(true)}>
          <Glyph name="plus" />
          {text.crew.share}
        </button>
      )}
      {here.length > 0 && humans > here.length && source.links && (
        <button type="button" class="plain" onClick={() => source.command(0, { type: "standUp" })}>
          {text.bench.standUp}
        </button>
      )}
    </section>
  );
}

function SeatChoice({ room: { kit, lobby, own, source }, rank }: OwnProps): JSX.Element {
  const isTaken = (seat: number): boolean => lobby.players.some((player) => player.seat === seat);
  return (
    <fieldset class="seats" aria-label={text.crew.lookLabels[rank]}>
      {SEAT_COLOURS.slice(0, lobby.maxSeats).map((colour, seat) => (
        <button
          key={colour}
          type="button"
          style={{ "--seat": colour }}
          aria-label={(text.crew.looks[kit.id] ?? text.crew.colours)[seat]}
          aria-pressed={seat === own[rank].seat}
          disabled={seat !== own[rank].seat && isTaken(seat)}
          onClick={() => source.command(rank, { type: "sit", seat })}
        >
          <Face kit={kit} seat={seat} size={30} />
        </button>
      ))}
    </fieldset>
  );
}
