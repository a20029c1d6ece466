// The protocol's Lobby as a Colyseus Schema, which syncs it by itself.

import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Lobby } from "#shared/net/protocol.ts";

const PlayerSchema = schema(
  {
    seat: t.uint8(),
    name: t.string(),
    socketId: t.string(),
    isAway: t.boolean(),
    leads: t.boolean(),
    isBot: t.boolean(),
  },
  "Player",
);

export const LobbySchema = schema(
  {
    game: t.string(),
    level: t.string(),
    levelName: t.string(),
    setName: t.string(),
    author: t.string(),
    hint: t.string(),
    difficulty: t.uint8(),
    difficulties: t.uint8(),
    hasNextLevel: t.boolean(),
    phase: t.string(),
    awaitsPlayers: t.boolean(),
    countdown: t.uint8(),
    players: t.array(PlayerSchema),
    spectators: t.uint16(),
  },
  "Lobby",
);
export type LobbySchema = SchemaType<typeof LobbySchema>;

/** Assigns in place, so that only what differs is sent. */
export function writeLobby(target: LobbySchema, { players, ...fields }: Lobby): void {
  Object.assign(target, fields);
  while (target.players.length > players.length) target.players.pop();
  players.forEach((player, index) => {
    if (index < target.players.length) Object.assign(target.players[index], player);
    else target.players.push(new PlayerSchema(player));
  });
}
