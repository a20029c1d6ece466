import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { outcomeOf } from "#shared/games/maze/team.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { formatNumber, formatTicks, text } from "../../text.ts";
import type { ResultKit } from "../kit.ts";
import { MazeIcon } from "./icon.tsx";
import { isCaught } from "./lines.ts";

export const mazeResult: ResultKit = {
  titleOf({ state: { vars } }, outcome) {
    if (outcome === "timeout") return text.result.titles.timeout;
    const isEveryGhostEaten = vars[Var.GHOST_COUNT] > 0 && vars[Var.GHOSTS_LEFT] === 0;
    return text.maze.titles[isEveryGhostEaten ? "wonByGhosts" : outcome];
  },

  runOf(state) {
    const { vars } = state;
    const seconds = Math.floor(vars[Var.WON_TICK] / TICKS_PER_SECOND);
    const run = { score: vars[Var.SCORE], seconds, spentNoLife: vars[Var.LIVES_SPENT] === 0 };
    return outcomeOf(state) === "won" ? run : undefined;
  },

  livesSpent: ({ vars }) => vars[Var.LIVES_SPENT],

  whyLost: ({ state }, seat) => (isCaught(state, seat) ? text.maze.caught : undefined),

  totalsOf: ({ vars, tick }) => [
    [text.maze.coins, `${vars[Var.COINS]} / ${vars[Var.QUOTA]}`],
    [text.hud.score, formatNumber(vars[Var.SCORE])],
    [text.hud.time, formatTicks(vars[Var.WON_TICK] || tick)],
  ],

  columnsOf() {
    const { coins, ghostsEaten, timesCaught } = text.maze;
    return [
      { label: coins, picture: <MazeIcon of="coin" size={18} />, variable: Var.COINS_EATEN, isMerit: true },
      { label: ghostsEaten, picture: <MazeIcon of="weakGhost" size={18} />, variable: Var.GHOSTS_EATEN, isMerit: true },
      { label: timesCaught, picture: <Glyph name="skull" />, variable: Var.DEATHS, isMerit: false },
    ];
  },

  Trophy: ({ size }) => <MazeIcon of="bigCoin" size={size} />,
};
