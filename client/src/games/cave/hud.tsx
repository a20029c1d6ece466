// The cave's parts of the lobby and the HUD.

import type { JSX } from "preact";
import { KEY, KEY_COLOURS } from "#shared/games/cave/elements.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import * as Var from "#shared/games/cave/variables.ts";
import { LivesStat, ScoreStat, Stat, TimeStat } from "../../screens/room/play/stat.tsx";
import type { Room } from "../../screens/room/room.ts";
import { text } from "../../text.ts";
import type { Kit } from "../kit.ts";
import { CaveIcon } from "./icon.tsx";

export function Goals({ room }: { room: Room }): JSX.Element {
  return (
    <li>
      <CaveIcon of="diamond" size={18} />
      {text.games.cave.goal(quotaOf(room.state))}
    </li>
  );
}

export function Stats({ room }: { room: Room }): JSX.Element {
  const { state, shown } = room;
  const [diamonds, quota] = [shown.vars[Var.DIAMONDS], quotaOf(state)];
  const isMet = shown.vars[Var.QUOTA_MET] !== 0;
  return (
    <>
      <Stat
        name="diamonds"
        label={text.hud.diamonds}
        value={`${diamonds} / ${quota}`}
        tone={isMet ? "good" : "gem"}
        filled={isMet ? 1 : diamonds / Math.max(1, quota)}
      >
        <CaveIcon of={isMet ? "openExit" : "diamond"} size={22} />
      </Stat>
      <TimeStat room={room} />
      <LivesStat lives={state.vars[Var.LIVES]} />
      <ScoreStat score={state.vars[Var.SCORE]} />
    </>
  );
}

export function CarriedKey({ room, seat }: { room: Room; seat: number }): JSX.Element | null {
  const element = room.shown.vars[Var.CARRIED_KEY + seat];
  if (!element) return null;
  const colour = KEY_COLOURS[element - KEY];
  return (
    <span class="carried-key" role="img" aria-label={text.keys[colour]} title={text.keys[colour]}>
      <CaveIcon of={`${colour}Key`} size={24} />
    </span>
  );
}

export function statusOf({ state: { vars } }: Room, seat: number): ReturnType<Kit["statusOf"]> {
  const status = vars[Var.STATUS + seat];
  if (status === Var.Status.down) return "down";
  if (status === Var.Status.out) return "out";
  // Until the first digger has hatched, everyone is waiting, which is no news.
  return status === Var.Status.waiting && vars[Var.HATCHED] ? "entering" : undefined;
}
