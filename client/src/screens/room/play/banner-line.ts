import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { Player } from "#shared/net/protocol.ts";
import { isolated, levelText, text } from "../../../text.ts";
import type { Room } from "../room.ts";

export const READING_TICKS = 3 * TICKS_PER_SECOND;
export const HINT_TICKS = 6 * TICKS_PER_SECOND;

/** What the banner says. */
export interface BannerLine {
  readonly text: string;
  readonly tone?: "good" | "bad";
  readonly offersRetry?: boolean;
  readonly offersBot?: boolean;
}

/** Where two share the screen, a line says whom it is for. */
export function addressed({ own }: Room, { name }: Player, line: string): string {
  return own.length > 1 ? text.banner.for(isolated(name), line) : line;
}

/** The level's own advice, while the round is young. */
export function hintLine({ lobby, tick }: Room): BannerLine | undefined {
  return lobby.hint && tick < HINT_TICKS ? { text: levelText(lobby.hint, lobby.level) } : undefined;
}

export function shortTeamLine({ words, lobby }: Room): BannerLine {
  const needed = words.players(lobby.minPlayers);
  return { text: text.room.shortTeam.needs(words.thisOne, needed, lobby.players.length), offersBot: true };
}
