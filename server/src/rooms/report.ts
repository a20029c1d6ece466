// A room as outsiders see it: in the list of rooms, and at GET /api/rooms/ID.

import type { Outcome, PlayerSummary, Summary } from "#shared/core/game.ts";
import { ACTIVE_FOR_MS, type RoomListing } from "#shared/net/protocol.ts";
import { isHuman, isPresent } from "./member.ts";
import type { Party } from "./party.ts";

type Reported = Pick<Party<never>, "rounds" | "roster" | "gate">;

interface PlayerReport extends PlayerSummary {
  readonly seat: number;
  readonly name: string;
  readonly bot: boolean;
  readonly connected: boolean;
  readonly away: boolean;
}

export interface RoomReport extends Omit<RoomListing, "players">, Omit<Summary, "players"> {
  readonly difficulty: number;
  readonly friendlyStun: boolean;
  readonly tick: number;
  readonly countdown: number;
  readonly players: readonly PlayerReport[];
  readonly outcome?: Outcome;
}

export function listingOf(id: string, { rounds, roster, gate }: Reported, nowMs: number): RoomListing {
  const { match, levelId, phase } = rounds;
  const active = roster.members.filter(isPresent).filter(({ pressedAtMs }) => nowMs - pressedAtMs < ACTIVE_FOR_MS);
  const activePeople = active.filter(isHuman).length;
  return {
    id,
    game: match.game.id,
    level: levelId,
    levelName: match.level.name,
    access: gate.access,
    locked: gate.isLocked,
    phase,
    players: roster.players
      .map(({ seat, name, isBot }) => ({ seat, name, bot: isBot }))
      .sort((a, b) => a.seat - b.seat),
    maxPlayers: match.game.maxSeats,
    waiting: roster.line.map((member) => ({ name: member.name, bot: !isHuman(member) })),
    spectators: roster.watcherCount,
    televisions: roster.televisions.size,
    activePeople,
    activeBots: active.length - activePeople,
  };
}

export function reportOf(listing: RoomListing, { rounds: { match, countdown }, roster }: Reported): RoomReport {
  const { game, state } = match;
  const summary = game.summarise(state);
  const attending = roster.members.filter(isPresent).map(({ seat }) => seat);
  return {
    ...listing,
    ...summary,
    difficulty: match.level.difficulty,
    ...match.houseRules,
    tick: state.tick,
    countdown,
    players: listing.players.map((player) => ({
      ...player,
      ...summary.players[player.seat],
      connected: attending.includes(player.seat),
      away: roster.players.some(({ seat, isAway }) => seat === player.seat && isAway),
    })),
    outcome: listing.phase === "ended" ? game.outcome(state) : undefined,
  };
}
