import type { JSX } from "preact";
import { formatNumber, text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";

/** What each player did in the round, also those who have left. Whoever did most of something good stands out. */
export function Contributions({ room: { kit, words, state, lobby, lastHolders, isOwn } }: { room: Room }): JSX.Element {
  const countOf = (variable: number, seat: number): number => state.vars[variable + seat];
  const present = [...lobby.players.filter(isOwn), ...lobby.players.filter((player) => !isOwn(player))];
  const hasLeft = (seat: number): boolean => !present.some((player) => player.seat === seat);
  const hasCounts = (seat: number): boolean =>
    kit.result.columnsOf(lobby.maxSeats).some(({ variable }) => countOf(variable, seat) > 0);
  const departed = [...Array(kit.engine.maxSeats).keys()].filter((seat) => hasLeft(seat) && hasCounts(seat));
  const seats = [...present.map(({ seat }) => seat), ...departed];
  const columns = kit.result.columnsOf(seats.length);
  const nameOf = (seat: number): string => {
    const { name = text.crew.player(seat + 1), isBot } = lastHolders.get(seat) ?? {};
    if (hasLeft(seat)) return text.result.left(name);
    return isBot ? text.home.bot(name) : name;
  };
  const isMost = (variable: number, seat: number): boolean =>
    seats.length > 1 && countOf(variable, seat) === Math.max(1, ...seats.map((each) => countOf(variable, each)));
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
        {seats.map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <span class="who" style={{ "--seat": SEAT_COLOURS[seat] }}>
                <Face kit={kit} seat={seat} size={26} />
                <bdi>{nameOf(seat)}</bdi>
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
