import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import * as Var from "#shared/games/cave/variables.ts";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { formatNumber, formatTime, text } from "../../text.ts";
import type { Subject } from "../../views/cave/portraits.ts";
import type { Column, ResultKit } from "../kit.ts";
import { deathLine } from "./death-line.ts";
import { CaveIcon } from "./icon.tsx";
import { isDown } from "./lines.ts";

export const caveResult: ResultKit = {
  titleOf: ({ lobby }, outcome) =>
    text.result.titles[outcome === "dead" && lobby.players.length === 1 ? "deadAlone" : outcome],

  runOf(state) {
    const { vars } = state;
    // A part of a second is left out, since the clock counts it as still to come.
    const seconds = Math.floor(vars[Var.WON_TICK] / TICKS_PER_SECOND);
    const run = { score: vars[Var.SCORE], seconds, spentNoLife: vars[Var.LIVES_SPENT] === 0 };
    return outcomeOf(state) === "won" ? run : undefined;
  },

  livesSpent: ({ vars }) => vars[Var.LIVES_SPENT],

  whyLost: (room, seat) => (isDown(room, seat) ? deathLine(room.state, seat) : undefined),

  totalsOf: (state) => [
    [text.hud.diamonds, `${state.vars[Var.DIAMONDS]} / ${quotaOf(state)}`],
    [text.hud.score, formatNumber(state.vars[Var.SCORE])],
    [text.result.timeLeft, formatTime(secondsLeft(state, state.tick))],
  ],

  columnsOf(teamSize) {
    const { columns } = text.result;
    return [
      merit(columns.diamonds, "diamond", Var.DIAMONDS_TAKEN),
      merit(columns.dug, "dirt", Var.CELLS_DUG),
      merit(columns.pushes, "rock", Var.PUSHES),
      ...(teamSize > 1 ? [merit(text.rescue.column, "lantern", Var.RESCUES)] : []),
      { label: columns.deaths, picture: <Glyph name="skull" />, variable: Var.DEATHS, isMerit: false },
    ];
  },

  Trophy: ({ size }) => <CaveIcon of="diamond" size={size} />,
};

function merit(label: string, subject: Subject, variable: number): Column {
  return { label, picture: <CaveIcon of={subject} size={18} />, variable, isMerit: true };
}
