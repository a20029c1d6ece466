// What there is to tell the players at this screen about their own diggers, and about the team.

import { hasShield } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { STUN_TICKS } from "#shared/games/cave/blame.ts";
import { JIFFIES_PER_TICK, secondsUntil, stepPeriod } from "#shared/games/cave/clock.ts";
import { elementOf, has, KEY_COLOURS, LOCK, Trait } from "#shared/games/cave/elements.ts";
import { awaitsRescue, FALL_TICKS, returnTickOf } from "#shared/games/cave/rescue.ts";
import { FOLLOW_TICKS } from "#shared/games/cave/team.ts";
import * as Var from "#shared/games/cave/variables.ts";
import type { Player } from "#shared/net/protocol.ts";
import {
  addressed,
  type BannerLine,
  HINT_TICKS,
  hintLine,
  READING_TICKS,
  shortTeamLine,
} from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import { isolated, text } from "../../text.ts";
import { deathLine } from "./death-line.ts";
import type { Lately } from "./lately.ts";
import { ghostLine, lanternLine, rescuedLine } from "./rescue-lines.ts";

/** Allows for the time that the frame in which a digger comes back takes to arrive. */
const FRAME_DELAY_TICKS = 6;

/** Where two share the screen, one who is down for good soon leaves the line to the other. */
export function ownLine(room: Room, lately: Lately): BannerLine | undefined {
  const lines = room.own.flatMap((player) => {
    const line = lineFor(room, player.seat, lately);
    return line ? { ...line, text: addressed(room, player, line.text), player } : [];
  });
  const isFinished = ({ seat }: Player): boolean => isDown(room, seat) && room.state.vars[Var.LIVES] === 0;
  const isAnyoneDigging = !room.own.every(isFinished);
  const isNews = ({ player }: { player: Player }): boolean =>
    !isAnyoneDigging || !isFinished(player) || hasJustFallen(room, player.seat);
  return lines.find(isNews);
}

/** `arrivedTick` is when this screen first showed the round. A newcomer needs the hints for the controls first. */
export function teamLine(room: Room, arrivedTick: number): BannerLine | undefined {
  const { state, tick, own, lobby } = room;
  const { vars } = state;
  if (vars[Var.WON_TICK]) {
    const seconds = secondsUntil(vars[Var.WON_TICK] + FOLLOW_TICKS, tick);
    const canFollow = own.some(({ seat }) => vars[Var.STATUS + seat] !== Var.Status.out);
    return { text: text.banner[canFollow ? "follow" : "othersFollow"](seconds), tone: "good" };
  }
  if (room.isTeamShort) return shortTeamLine(room);
  const call = lanternLine(room);
  if (call) return call;
  const fallen = lobby.players.find(({ seat }) => hasJustFallen(room, seat));
  if (fallen) return { text: text.banner.teammateDown(isolated(fallen.name)), tone: "bad" };
  const isNewcomer = own.length > 0 && arrivedTick > HINT_TICKS && tick - arrivedTick < HINT_TICKS;
  if (vars[Var.QUOTA_MET] && !isNewcomer) {
    return { text: text.banner[hasOnlyHiddenExits(state) ? "hiddenExitOpen" : "exitOpen"], tone: "good" };
  }
  return hintLine(room);
}

function hasOnlyHiddenExits({ cells }: State): boolean {
  const exits = cells.filter((cell) => has(elementOf(cell), Trait.exit));
  return exits.length > 0 && exits.every((cell) => has(elementOf(cell), Trait.hidden));
}

function lineFor(room: Room, seat: number, lately: Lately): BannerLine | undefined {
  const { state, tick, lobby, weAreAlone, own } = room;
  const { vars } = state;
  const words = text.banner;
  const status = vars[Var.STATUS + seat];
  if (vars[Var.GIVE_UP_TICK + seat]) return { text: words.givingUp, tone: "bad" };
  if (status === Var.Status.alive && hasShield(vars[Var.PRESENCE + seat]))
    return { text: words.shielded, tone: "good" };
  if (status === Var.Status.alive) return rescuedLine(room, seat, lately) ?? mishapLine(room, seat, lately);
  if (status === Var.Status.out) return undefined;
  if (awaitsRescue(state, seat) && (vars[Var.LIVES] === 0 || hasJustFallen(room, seat))) return ghostLine(room, seat);
  if (status === Var.Status.down) {
    const why = deathLine(state, seat);
    if (vars[Var.LIVES] === 0) {
      const isLast = weAreAlone && own.every((player) => isDown(room, player.seat));
      return { text: isLast ? why : words.join(why, words.noLives), tone: "bad", offersRetry: isLast };
    }
    const seconds = Math.max(1, secondsUntil(returnTickOf(state, seat), tick));
    if (hasJustFallen(room, seat)) return { text: words.join(why, words.backIn(seconds)), tone: "bad" };
  }
  if (!vars[Var.HATCHED]) return { text: words.hatching };
  const hasTeammate = lobby.players.some((player) => vars[Var.STATUS + player.seat] === Var.Status.alive);
  return { text: hasTeammate ? words.join(words.noWayIn, words.makeRoom) : words.noWayIn, offersRetry: true };
}

/** A stun, or a lone digger's death, is over before it can be read about, so its line stays on. */
function mishapLine({ state, tick }: Room, seat: number, lately: Lately): BannerLine | undefined {
  const { vars } = state;
  const words = text.banner;
  const obstacle = lately.obstacleOf(seat);
  if (has(obstacle, Trait.heavy)) return { text: words.tooHeavy };
  if (has(obstacle, Trait.lock)) return { text: words.needsKey(text.keys[KEY_COLOURS[obstacle - LOCK]]) };
  const stunnedUntil = vars[Var.STUNNED_UNTIL + seat];
  if (stunnedUntil && tick < stunnedUntil - STUN_TICKS + READING_TICKS) return { text: words.stunned };
  const isJustBack = vars[Var.DEATHS + seat] > 0 && tick < vars[Var.FALLEN_TICK + seat] + FALL_TICKS + READING_TICKS;
  return isJustBack ? { text: deathLine(state, seat), tone: "bad" } : undefined;
}

export function isDown({ state }: Room, seat: number): boolean {
  return state.vars[Var.STATUS + seat] === Var.Status.down;
}

/** Diggers enter on steps, so one whose time is up may still have part of a step to wait. */
function hasJustFallen(room: Room, seat: number): boolean {
  const { vars } = room.state;
  const dueTick = returnTickOf(room.state, seat) + stepPeriod(vars) / JIFFIES_PER_TICK + FRAME_DELAY_TICKS;
  return isDown(room, seat) && room.tick < dueTick;
}
