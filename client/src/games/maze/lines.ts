// What the banner says. A player's eyes are on the maze, so it keeps to what the picture cannot tell.

import { hasShield } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { areGhostsWarning, areGhostsWeak, isSafe } from "#shared/games/maze/clock.ts";
import { isOutOfLives } from "#shared/games/maze/seats.ts";
import * as Var from "#shared/games/maze/variables.ts";
import {
  addressed,
  type BannerLine,
  hintLine,
  READING_TICKS,
  shortTeamLine,
} from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import { isolated, text } from "../../text.ts";

const LAST_COINS = 5;

export function lineOf(room: Room): BannerLine | undefined {
  const { own, state } = room;
  const isAnyonePlaying = own.some(({ seat }) => !isOutOfLives(state, seat));
  for (const player of own) {
    // Where two share the screen, one who is out for good soon leaves the line to the other.
    if (isAnyonePlaying && isOutOfLives(state, player.seat) && !isJustCaught(room, player.seat)) continue;
    const line = ownLine(room, player.seat);
    if (line) return { ...line, text: addressed(room, player, line.text) };
  }
  return room.isPaused ? undefined : teamLine(room);
}

export function isCaught({ vars }: State, seat: number): boolean {
  return vars[Var.STATUS + seat] === Var.Status.down;
}

function ownLine({ state, tick, own, weAreAlone }: Room, seat: number): BannerLine | undefined {
  const { vars } = state;
  const { banner, maze } = text;
  if (isOutOfLives(state, seat)) {
    const offersRetry = weAreAlone && own.every((player) => isOutOfLives(state, player.seat));
    return { text: banner.join(banner.noLives, maze.cheerOn), tone: "bad", offersRetry };
  }
  if (isCaught(state, seat)) {
    const seconds = Math.max(1, Math.ceil((vars[Var.RETURN_TICK + seat] - tick) / TICKS_PER_SECOND));
    return { text: banner.join(maze.caught, banner.backIn(seconds)), tone: "bad" };
  }
  if (isSafe(state, seat, tick)) return { text: maze.safe, tone: "good" };
  return hasShield(vars[Var.PRESENCE + seat]) ? { text: banner.shielded, tone: "good" } : undefined;
}

function teamLine(room: Room): BannerLine | undefined {
  const { shown, lobby } = room;
  const words = text.maze;
  if (room.isTeamShort) return shortTeamLine(room);
  if (shown.vars[Var.GHOSTS_LEFT] > 0 && areGhostsWeak(shown, shown.tick)) {
    return areGhostsWarning(shown, shown.tick)
      ? { text: words.stirring, tone: "bad" }
      : { text: words.weak, tone: "good" };
  }
  const caught = lobby.players.find((player) => !room.isOwn(player) && isJustCaught(room, player.seat));
  if (caught) return { text: words.teammateCaught(isolated(caught.name)), tone: "bad" };
  const coinsLeft = shown.vars[Var.QUOTA] - shown.vars[Var.COINS];
  const isNearlyWon = coinsLeft > 0 && coinsLeft <= LAST_COINS;
  return hintLine(room) ?? (isNearlyWon ? { text: words.coinsToGo(coinsLeft), tone: "good" } : undefined);
}

function isJustCaught({ state: { vars }, tick }: Room, seat: number): boolean {
  return vars[Var.DEATHS + seat] > 0 && tick < vars[Var.CAUGHT_TICK + seat] + READING_TICKS;
}
