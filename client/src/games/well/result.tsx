import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { outcomeOf } from "#shared/games/well/goal.ts";
import { paceOf } from "#shared/games/well/pace.ts";
import { Piece } from "#shared/games/well/pieces.ts";
import * as Var from "#shared/games/well/variables.ts";
import { formatNumber, formatTicks, isolated, text } from "../../text.ts";
import { isShutOut } from "../../views/well/falling.ts";
import type { ResultKit } from "../kit.ts";
import { rowsFigure } from "./hud.tsx";
import { WellIcon } from "./icon.tsx";

export const wellResult: ResultKit = {
  titleOf({ state }, outcome) {
    const { titles } = text.well;
    if (outcome === "won") return state.vars[Var.IS_DIG] ? titles.dugOut : titles.rowsCleared(state.vars[Var.QUOTA]);
    return outcome === "timeout" ? text.result.titles.timeout : titles.gameOver;
  },

  runOf(state) {
    const { vars } = state;
    const isWon = outcomeOf(state) === "won";
    // An endless well is never won, and has no time to beat, but its score is worth keeping.
    const isEndlessRun = vars[Var.QUOTA] === 0 && outcomeOf(state) !== "playing";
    const seconds = Math.floor(vars[Var.WON_TICK] / TICKS_PER_SECOND);
    return isWon || isEndlessRun ? { score: vars[Var.SCORE], seconds, spentNoLife: isWon } : undefined;
  },

  whyTeamLost({ state, lobby: { players }, own }) {
    if (outcomeOf(state) !== "dead") return undefined;
    const player = players.find(({ seat }) => isShutOut(state, seat));
    if (!player || players.length === 1) return text.well.noRoom;
    const isYou = own.length === 1 && own[0].seat === player.seat;
    return isYou ? text.well.noRoomForYou : text.well.noRoomFor(isolated(player.name));
  },

  totalsOf: (state) => [
    rowsFigure(state),
    [text.hud.score, formatNumber(state.vars[Var.SCORE])],
    [text.hud.time, formatTicks(state.tick)],
    [text.well.pace, String(paceOf(state))],
  ],

  columnsOf: () => [
    {
      label: text.well.pieces,
      picture: <WellIcon of={Piece.tee} size={18} />,
      variable: Var.PIECES_LOCKED,
      isMerit: true,
    },
    { label: text.well.rows, picture: <WellIcon of="rows" size={18} />, variable: Var.ROWS_CLEARED, isMerit: true },
  ],

  Trophy: ({ size }) => <WellIcon of="rows" size={size} />,
};
