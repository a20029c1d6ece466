// A room as others see it: its own people, the list of rooms, and GET /api/rooms/ID.

import type { Outcome, PlayerSummary, Summary } from "#shared/core/game.ts";
import { Presence, presenceOf } from "#shared/core/input.ts";
import type { Access, Lobby, RoomListing } from "#shared/net/protocol.ts";
import type { Roster } from "./roster.ts";
import type { Rounds } from "./rounds.ts";

interface PlayerReport extends PlayerSummary {
  readonly seat: number;
  readonly name: string;
  readonly connected: boolean;
}

export interface RoomReport extends Omit<RoomListing, "players">, Omit<Summary, "players"> {
  readonly difficulty: number;
  readonly tick: number;
  readonly countdown: number;
  readonly players: readonly PlayerReport[];
  readonly outcome?: Outcome;
}

export function lobbyOf(rounds: Rounds, roster: Roster): Lobby {
  const { game, name, author, set, hint, difficulty } = rounds.match.level;
  return {
    game,
    level: rounds.levelId,
    levelName: name,
    setName: set?.name ?? "",
    author,
    hint,
    difficulty,
    difficulties: rounds.easiest.harder.length + 1,
    hasNextLevel: rounds.nextLevelId !== undefined,
    phase: rounds.phase,
    countdown: rounds.countdown,
    players: roster.players,
    spectators: roster.spectators.size,
  };
}

export function listingOf(id: string, access: Access, { match, levelId, phase }: Rounds, roster: Roster): RoomListing {
  return {
    id,
    game: match.game.id,
    level: levelId,
    levelName: match.level.name,
    access,
    phase,
    players: roster.players.map(({ seat, name }) => ({ seat, name })).sort((a, b) => a.seat - b.seat),
    maxPlayers: match.game.maxSeats,
    spectators: roster.spectators.size,
  };
}

export function reportOf(listing: RoomListing, { match, countdown }: Rounds): RoomReport {
  const { game, state, inputs } = match;
  const summary = game.summarise(state);
  return {
    ...listing,
    ...summary,
    difficulty: match.level.difficulty,
    tick: state.tick,
    countdown,
    players: listing.players.map((player) => ({
      ...player,
      ...summary.players[player.seat],
      connected: presenceOf(inputs[player.seat]) !== Presence.away,
    })),
    outcome: listing.phase === "ended" ? game.outcome(state) : undefined,
  };
}
