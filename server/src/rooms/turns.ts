// Whose turn it is, when a room has more people than its game has seats.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { Match } from "#shared/net/match.ts";
import { isHired, isHuman, isPresent, type Member } from "./member.ts";
import type { Roster } from "./roster.ts";

/** A round that is broken off sooner is a false start, and costs nobody their turn. */
export const FALSE_START_TICKS = 10 * TICKS_PER_SECOND;

/** The players at one screen. They have one picture, so they go in and out together. */
type Screen = readonly Member[];

export function wasPlayed({ isOver, state, startTick }: Match): boolean {
  const ticks = state.tick - startTick;
  return ticks > 0 && (isOver || ticks >= FALSE_START_TICKS);
}

/** Who plays a new round. If turns change, the line goes before those who have a seat. Hired bots get what is left. */
export function nextTeam(roster: Roster, seats: number, doTurnsChange: boolean): Member[] {
  const players = screensOf(roster, roster.members.filter((member) => !isHired(member)).sort(byTimePlayed));
  const isSeated = (member: Member): boolean => roster.isSeated(member);
  // Until turns change, a second player who came too late for a seat takes nobody's, not even their partner's.
  const claims = doTurnsChange
    ? [...screensOf(roster, roster.line).filter((screen) => !screen.some(isSeated)), ...players]
    : [...players.map((screen) => screen.filter(isSeated)), ...screensInLine(roster)];
  const people = thoseWhoFit(byClaim(roster, claims), seats);
  return [...people, ...roster.members.filter(isHired)].slice(0, seats);
}

/** Who of the line gets seats that have come free. */
export function firstInLine(roster: Roster, seats: number): Member[] {
  return thoseWhoFit(byClaim(roster, screensInLine(roster)), seats);
}

function screensInLine(roster: Roster): Screen[] {
  return screensOf(roster, roster.line).map((screen) => screen.filter((each) => !roster.isSeated(each)));
}

function byTimePlayed(a: Member, b: Member): number {
  return a.turnTicks - b.turnTicks || a.playedTicks - b.playedTicks;
}

function screensOf({ team }: Roster, members: readonly Member[]): Screen[] {
  const screens = new Set(members.map(({ screen }) => screen));
  return [...screens].map((screen) => team.filter((member) => member.screen === screen));
}

/** Humans, then outside bots, then whoever is not there. A seat outlasts a reload, or a look at another tab. */
function byClaim(roster: Roster, screens: readonly Screen[]): Screen[] {
  const isThere = (member: Member): boolean => (roster.isSeated(member) ? !member.isLongGone : isPresent(member));
  const rankOf = (screen: Screen): number => (screen.some(isThere) ? Number(!screen.some(isHuman)) : 2);
  return screens.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function thoseWhoFit(screens: readonly Screen[], seats: number): Member[] {
  const chosen: Member[] = [];
  for (const screen of screens) if (chosen.length + screen.length <= seats) chosen.push(...screen);
  return chosen;
}
