// The maze's parts of the lobby and the HUD.

import type { JSX } from "preact";
import { weakTicksLeft } from "#shared/games/maze/clock.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { LivesStat, ScoreStat, Stat, TimeStat } from "../../screens/room/play/stat.tsx";
import type { Room } from "../../screens/room/room.ts";
import { text } from "../../text.ts";
import type { Kit } from "../kit.ts";
import { MazeIcon } from "./icon.tsx";

export function Goals({ room }: { room: Room }): JSX.Element {
  const { vars } = room.state;
  return (
    <>
      <li>
        <MazeIcon of="coin" size={18} />
        {text.maze.coinGoal(vars[Var.QUOTA])}
      </li>
      {vars[Var.GHOST_COUNT] > 0 && (
        <li>
          <MazeIcon of="wisp" size={20} />
          {text.maze.ghostGoal(vars[Var.GHOST_COUNT])}
        </li>
      )}
    </>
  );
}

export function Stats({ room }: { room: Room }): JSX.Element {
  const { state, shown } = room;
  const [coins, quota] = [shown.vars[Var.COINS], shown.vars[Var.QUOTA]];
  const weakShare = weakTicksLeft(shown, shown.tick) / shown.vars[Var.WEAK_TICKS];
  return (
    <>
      <Stat name="coins" label={text.maze.coins} value={`${coins} / ${quota}`} filled={coins / quota}>
        <MazeIcon of="coin" size={22} />
      </Stat>
      {shown.vars[Var.GHOST_COUNT] > 0 && (
        <Stat
          name="ghosts"
          label={text.maze.ghostsLeft}
          value={String(shown.vars[Var.GHOSTS_LEFT])}
          filled={weakShare > 0 ? weakShare : undefined}
        >
          <MazeIcon of={weakShare > 0 ? "weakGhost" : "wisp"} size={22} />
        </Stat>
      )}
      <TimeStat room={room} />
      <LivesStat lives={state.vars[Var.LIVES]} />
      <ScoreStat score={shown.vars[Var.SCORE]} />
    </>
  );
}

export function statusOf({ state }: Room, seat: number): ReturnType<Kit["statusOf"]> {
  return state.vars[Var.STATUS + seat] === Var.Status.down ? "down" : undefined;
}
