import type { JSX } from "preact";
import { CELLS_DUG, DEATHS, DIAMONDS_TAKEN, PUSHES, RESCUES } from "#shared/games/cave/variables.ts";
import { formatNumber, text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { Glyph } from "../../parts/glyph.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";

const COLUMNS = [
  { name: "diamonds", picture: "diamond", variable: DIAMONDS_TAKEN, isMerit: true },
  { name: "dug", picture: "dirt", variable: CELLS_DUG, isMerit: true },
  { name: "pushes", picture: "rock", variable: PUSHES, isMerit: true },
  { name: "rescues", picture: "lantern", variable: RESCUES, isMerit: true },
  { name: "deaths", picture: undefined, variable: DEATHS, isMerit: false },
] as const;

/** What each digger did in the round. Whoever did most of something good stands out. */
export function Contributions({ room: { state, lobby, isOwn } }: { room: Room }): JSX.Element {
  const players = [...lobby.players.filter(isOwn), ...lobby.players.filter((player) => !isOwn(player))];
  const columns = COLUMNS.filter(({ name }) => name !== "rescues" || players.length > 1);
  const countOf = (variable: number, seat: number): number => state.vars[variable + seat];
  const isMost = (variable: number, seat: number): boolean =>
    players.length > 1 &&
    countOf(variable, seat) === Math.max(1, ...players.map((player) => countOf(variable, player.seat)));
  return (
    <table class="contributions" aria-label={text.result.contributions}>
      <thead>
        <tr>
          <th scope="col">{text.result.columns.digger}</th>
          {columns.map(({ name, picture }) => (
            <th key={name} scope="col">
              {picture ? <Icon of={picture} size={18} /> : <Glyph name="skull" />}
              <small>{name === "rescues" ? text.rescue.column : text.result.columns[name]}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ seat, name, isBot }) => (
          <tr key={seat}>
            <th scope="row">
              <span class="who" style={{ "--seat": SEAT_COLOURS[seat] }}>
                <Icon of={seat} size={26} />
                <bdi>{isBot ? text.home.bot(name) : name}</bdi>
              </span>
            </th>
            {columns.map(({ variable, isMerit }) => (
              <td key={variable} data-most={isMerit && isMost(variable, seat)}>
                {formatNumber(countOf(variable, seat))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
