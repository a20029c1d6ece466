// One line under the cave, on whatever matters most to this player right now.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasShield } from "#shared/core/input.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { JIFFIES_PER_TICK, secondsUntil, stepPeriod } from "#shared/games/cave/clock.ts";
import { deadEndOf } from "#shared/games/cave/dead-end.ts";
import { GAVE_UP, OVER_THE_EDGE } from "#shared/games/cave/death.ts";
import { BLAST, ELEMENTS, FORMING_STEEL, VOODOO } from "#shared/games/cave/elements.ts";
import { canAnyoneDig, FOLLOW_TICKS } from "#shared/games/cave/team.ts";
import * as Var from "#shared/games/cave/variables.ts";
import { CommandButton } from "./command-button.tsx";
import type { Room } from "./room.ts";

const HINT_TICKS = 6 * TICKS_PER_SECOND;
/** The check goes over the whole cave. */
const DEAD_END_CHECK_TICKS = TICKS_PER_SECOND / 2;
const FRAME_DELAY_TICKS = 6;
const DEAD_ENDS = {
  quota: "Too few diamonds are left to meet the quota.",
  exit: "No exit is left within reach.",
} as const;

/** Any other cause is a thing that "got you". */
const DEATHS: Readonly<Record<number, string | undefined>> = {
  [GAVE_UP]: "You gave up.",
  [OVER_THE_EDGE]: "You went over the edge of the cave.",
  [VOODOO]: "A creature touched the voodoo doll.",
  [FORMING_STEEL]: "A rock crushed the voodoo doll beside you.",
  [BLAST]: "The entrance was destroyed with you in it.",
};

interface Line {
  readonly text: string;
  readonly tone?: "good" | "bad";
  readonly offersRetry?: boolean;
}

export function Banner({ room }: { room: Room }): JSX.Element {
  const { lobby, state, iLead, leader } = room;
  const deadEnd = useMemo(() => deadEndOf(state), [state, Math.floor(room.tick / DEAD_END_CHECK_TICKS)]);
  let line: Line | undefined;
  if (lobby.phase === "playing" && deadEnd && canAnyoneDig(state)) {
    const advice = iLead ? "" : ` ${leader?.name} can call a retry.`;
    line = { text: DEAD_ENDS[deadEnd] + advice, tone: "bad", offersRetry: true };
  } else if (lobby.phase === "playing" || lobby.countdown > 0) {
    line = ownLine(room) ?? teamLine(room);
  }
  return (
    <div class="banner" role="status">
      {line && (
        <p class={line.tone}>
          {line.text}
          {line.offersRetry && <CommandButton room={room} command={{ type: "start" }} label="Retry" hotkey="KeyR" />}
        </p>
      )}
    </div>
  );
}

export function ownLine({ state: { vars }, tick, me, lobby }: Room): Line | undefined {
  if (!me) return undefined;
  const status = vars[Var.STATUS + me.seat];
  if (vars[Var.GIVE_UP_TICK + me.seat]) return { text: "Keep holding to give up…", tone: "bad" };
  if (status === Var.Status.alive && hasShield(vars[Var.PRESENCE + me.seat])) {
    return { text: "Welcome back. Your shield lasts two seconds, or until you move.", tone: "good" };
  }
  if (status === Var.Status.alive || status === Var.Status.out) return undefined;
  if (status === Var.Status.down) {
    const cause = vars[Var.DEATH_CAUSE + me.seat];
    const why = DEATHS[cause] ?? `A ${ELEMENTS[cause].name} got you.`;
    if (vars[Var.LIVES] === 0) {
      const isAlone = lobby.players.every((player) => player === me || player.isAway);
      return { text: isAlone ? why : `${why} The team has no lives left.`, tone: "bad", offersRetry: isAlone };
    }
    // Diggers enter on steps, so one whose time is up may still have part of a step to wait.
    const returnTick = vars[Var.RETURN_TICK + me.seat];
    if (tick < returnTick + stepPeriod(vars) / JIFFIES_PER_TICK + FRAME_DELAY_TICKS) {
      return { text: `${why} Back in ${Math.max(1, secondsUntil(returnTick, tick))}…`, tone: "bad" };
    }
  }
  if (!vars[Var.HATCHED]) return { text: "Get ready: you come out of the marked doorway." };
  const hasTeammate = lobby.players.some(({ seat }) => vars[Var.STATUS + seat] === Var.Status.alive);
  return {
    text: `Waiting for a safe way in…${hasTeammate ? " A teammate can make room by moving on." : ""}`,
    offersRetry: true,
  };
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
