import type { JSX } from "preact";
import { formatNumber, text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";

/** What each player did in the round. Whoever did most of something good stands out. */
export function Contributions({ room: { kit, words, state, lobby, isOwn } }: { room: Room }): JSX.Element {
  const players = [...lobby.players.filter(isOwn), ...lobby.players.filter((player) => !isOwn(player))];
  const columns = kit.result.columnsOf(players.length);
  const countOf = (variable: number, seat: number): number => state.vars[variable + seat];
  const isMost = (variable: number, seat: number): boolean =>
    players.length > 1 &&
    countOf(variable, seat) === Math.max(1, ...players.map((player) => countOf(variable, player.seat)));
  return (
    <table class="contributions" aria-label={text.result.contributions}>
      <thead>
        <tr>
          <th scope="col">{words.player}</th>
          {columns.map(({ label, picture }) => (
            <th key={label} scope="col">
              {picture}
              <small>{label}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ seat, name, isBot }) => (
          <tr key={seat}>
            <th scope="row">
              <span class="who" style={{ "--seat": SEAT_COLOURS[seat] }}>
                <Face kit={kit} seat={seat} size={26} />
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
