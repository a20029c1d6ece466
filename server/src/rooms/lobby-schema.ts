// The protocol's Lobby as a Colyseus Schema, which syncs it by itself.

import { type ArraySchema, type SchemaType, schema, t } from "@colyseus/schema";
import type { Lobby } from "#shared/net/protocol.ts";

const PlayerSchema = schema(
  {
    seat: t.uint8(),
    name: t.string(),
    socketId: t.string(),
    isAway: t.boolean(),
    leads: t.boolean(),
    isBot: t.boolean(),
    wantsRetry: t.boolean(),
    idleWarning: t.uint8(),
    sitsOutNext: t.boolean(),
  },
  "Player",
);

const WaitingSchema = schema(
  {
    name: t.string(),
    socketId: t.string(),
    isAway: t.boolean(),
    leads: t.boolean(),
    isBot: t.boolean(),
    isNext: t.boolean(),
  },
  "WaitingPlayer",
);

const BenchedSchema = schema({ name: t.string(), socketId: t.string(), wasIdle: t.boolean() }, "BenchedPlayer");

const RunSchema = schema(
  {
    status: t.string(),
    id: t.string(),
    unranked: t.string(),
    players: t.uint8(),
    timeRank: t.uint8(),
    scoreRank: t.uint8(),
  },
  "RunNotice",
);

export const LobbySchema = schema(
  {
    game: t.string(),
    maxSeats: t.uint8(),
    offersFriendlyStun: t.boolean(),
    level: t.string(),
    levelName: t.string(),
    setName: t.string(),
    author: t.string(),
    hint: t.string(),
    chapter: t.string(),
    par: t.uint32(),
    minPlayers: t.uint8(),
    difficulty: t.uint8(),
    difficulties: t.uint8(),
    hasNextLevel: t.boolean(),
    takenOverAt: t.int32(),
    phase: t.string(),
    awaitsPlayers: t.boolean(),
    countdown: t.uint8(),
    friendlyStun: t.boolean(),
    hasNewRules: t.boolean(),
    players: t.array(PlayerSchema),
    line: t.array(WaitingSchema),
    bench: t.array(BenchedSchema),
    spectators: t.uint16(),
    freeSeats: t.uint8(),
    isFull: t.boolean(),
    access: t.string(),
    isLocked: t.boolean(),
    botRefusals: t.uint32(),
    pickRefusals: t.uint32(),
    run: t.ref(RunSchema),
    announcement: t.string(),
    closesIn: t.uint16(),
  },
  "Lobby",
);
export type LobbySchema = SchemaType<typeof LobbySchema>;

/** Assigns in place, so that only what differs is sent. */
export function writeLobby(target: LobbySchema, { players, line, bench, run, ...fields }: Lobby): void {
  Object.assign(target, fields);
  target.run = Object.assign(target.run ?? new RunSchema(), run);
  writeList(target.players, players, (player) => new PlayerSchema(player));
  writeList(target.line, line, (player) => new WaitingSchema(player));
  writeList(target.bench, bench, (player) => new BenchedSchema(player));
}

function writeList<Item, Synced extends object>(
  target: ArraySchema<Synced>,
  items: readonly Item[],
  create: (item: Item) => Synced,
): void {
  while (target.length > items.length) target.pop();
  items.forEach((item, index) => {
    if (index < target.length) Object.assign(target[index], item);
    else target.push(create(item));
  });
}
