// The well's parts of the lobby and the HUD.

import type { JSX } from "preact";
import type { State } from "#shared/core/state.ts";
import { rowsDone } from "#shared/games/well/goal.ts";
import { paceOf } from "#shared/games/well/pace.ts";
import { IS_DIG, QUOTA, SCORE } from "#shared/games/well/variables.ts";
import { ScoreStat, Stat, TimeStat } from "../../screens/room/play/stat.tsx";
import type { Room } from "../../screens/room/room.ts";
import { formatNumber, text } from "../../text.ts";
import { WellIcon } from "./icon.tsx";

export function Goals({ room: { state } }: { room: Room }): JSX.Element {
  const { goals } = text.well;
  const [quota, isDig] = [state.vars[QUOTA], state.vars[IS_DIG]];
  return (
    <>
      <li>
        <WellIcon of={isDig ? "rubble" : "rows"} size={18} />
        {quota === 0 ? goals.endless : goals[isDig ? "rubble" : "rows"](quota)}
      </li>
      {paceOf(state) > 1 && (
        <li>
          <WellIcon of="pace" size={18} />
          {goals.pace(paceOf(state))}
        </li>
      )}
    </>
  );
}

export function Stats({ room }: { room: Room }): JSX.Element {
  const { shown } = room;
  const { vars } = shown;
  const [label, value] = rowsFigure(shown);
  const filled = vars[QUOTA] ? Math.min(1, rowsDone(shown) / vars[QUOTA]) : undefined;
  return (
    <>
      <Stat name="rows" label={label} value={value} tone={filled === 1 ? "good" : "gem"} filled={filled}>
        <WellIcon of={vars[IS_DIG] ? "rubble" : "rows"} size={18} />
      </Stat>
      <TimeStat room={room} />
      <Stat name="pace" label={text.well.pace} value={String(paceOf(shown))}>
        <WellIcon of="pace" size={20} />
      </Stat>
      <ScoreStat score={vars[SCORE]} />
    </>
  );
}

/** The rows that count, against the goal if there is one. */
export function rowsFigure(state: State): [label: string, value: string] {
  const [done, quota] = [formatNumber(rowsDone(state)), state.vars[QUOTA]];
  return [text.well[state.vars[IS_DIG] ? "rubbleRows" : "rows"], quota ? `${done} / ${formatNumber(quota)}` : done];
}
