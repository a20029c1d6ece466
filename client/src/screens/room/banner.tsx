// One line under the cave, on whatever matters most to this player right now.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { secondsUntil } from "#shared/games/cave/clock.ts";
import { deadEndOf } from "#shared/games/cave/summary.ts";
import { FOLLOW_TICKS } from "#shared/games/cave/team.ts";
import * as Var from "#shared/games/cave/variables.ts";
import { CommandButton } from "./command-button.tsx";
import type { Room } from "./room.ts";

const HINT_TICKS = 6 * TICKS_PER_SECOND;
const DEAD_ENDS = {
  quota: "Too few diamonds are left to meet the quota.",
  exit: "The exit has been destroyed.",
} as const;

interface Line {
  readonly text: string;
  readonly tone?: "good" | "bad";
}

export function Banner({ room, isConnected }: { room: Room; isConnected: boolean }): JSX.Element {
  const { lobby, state } = room;
  const deadEnd = useMemo(() => deadEndOf(state), [state, state.tick]);
  let content: JSX.Element | undefined;
  if (!isConnected) {
    content = <p class="bad">Connection lost. Reconnecting…</p>;
  } else if (lobby.phase === "playing" && deadEnd) {
    content = (
      <p class="bad">
        {DEAD_ENDS[deadEnd]} {!room.iLead && `${room.leader?.name} can call a retry.`}
        <CommandButton room={room} command={{ type: "start" }} label="Retry" hotkey="KeyR" />
      </p>
    );
  } else if (lobby.phase === "playing" || lobby.countdown > 0) {
    const line = ownLine(room) ?? teamLine(room);
    content = line && <p class={line.tone}>{line.text}</p>;
  }
  return (
    <div class="banner" role="status">
      {content}
    </div>
  );
}

function ownLine({ state: { vars }, tick, me }: Room): Line | undefined {
  if (!me) return undefined;
  const status = vars[Var.STATUS + me.seat];
  if (vars[Var.GIVE_UP_TICK + me.seat]) return { text: "Keep holding to give up…", tone: "bad" };
  if (status === Var.Status.alive || status === Var.Status.out) return undefined;
  if (status === Var.Status.down) {
    if (vars[Var.LIVES] === 0) return { text: "You are down, and the team has no lives left.", tone: "bad" };
    const seconds = secondsUntil(vars[Var.RETURN_TICK + me.seat], tick);
    if (seconds > 0) return { text: `You are down. Back in ${seconds}…`, tone: "bad" };
  }
  return { text: "Waiting for a safe way in…" };
}

function teamLine({ state: { vars }, tick, me, lobby }: Room): Line | undefined {
  if (vars[Var.WON_TICK]) {
    const seconds = secondsUntil(vars[Var.WON_TICK] + FOLLOW_TICKS, tick);
    const canFollow = me && vars[Var.STATUS + me.seat] !== Var.Status.out;
    const advice = canFollow
      ? `Reach the exit in ${seconds} s for a bonus.`
      : `The others have ${seconds} s to follow.`;
    return { text: `The cave is won! ${advice}`, tone: "good" };
  }
  if (vars[Var.QUOTA_MET]) return { text: "The exit is open!", tone: "good" };
  return lobby.hint && tick < HINT_TICKS ? { text: lobby.hint } : undefined;
}
