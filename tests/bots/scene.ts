// A cave drawn as in tests/rules, in which `P` is a person and the other diggers are bots.

import { draw } from "../rules/picture.ts";
import { Table } from "./table.ts";

/** With `alone`, `P` is a bot too. */
export function scene(picture, { alone = false, ...settings } = {}) {
  const round = draw(picture, settings);
  const { match } = round;
  const table = new Table(match, match.seats.slice(alone ? 0 : 1));
  return Object.assign(round, {
    remarks: table.remarks,
    /** The person's moves, a step each. */
    play(moves) {
      for (const move of moves) table.step(alone ? [] : [move]);
      return round;
    },
    ping(kind, x, y) {
      table.ping(kind, (y + 1) * match.state.width + x + 1);
      return round;
    },
    seen: (name) => round.events.filter(([kind]) => kind === name),
  });
}
