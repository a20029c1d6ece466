// What a room would say of the round in a replay.

import { Presence, presenceOf } from "#shared/core/input.ts";
import type { Replay, Replayer } from "#shared/core/replay.ts";
import type { OpenedReplay } from "#shared/games/open-replay.ts";
import { type Lobby, localPlayer, type Player } from "#shared/net/protocol.ts";
import { Rounds } from "#shared/net/rounds.ts";
import { text } from "../text.ts";
import { PRIVATE_LOBBY } from "./private-lobby.ts";

/** With nobody in it yet. */
export function lobbyOf({ replay, game, level }: Pick<OpenedReplay, "replay" | "game" | "level">): Lobby {
  const { id = "", name } = replay.level;
  return {
    ...new Rounds(new Map([[id, level]]), () => game, id).lobby,
    ...replay.houseRules,
    ...PRIVATE_LOBBY,
    levelName: name,
    players: [],
  };
}

export function playersAt({ replay, inputs, state }: Replayer): Player[] {
  return [...inputs].flatMap((input, seat) => {
    const presence = presenceOf(input);
    if (presence === Presence.empty) return [];
    return { ...playerIn(replay, seat, state.tick), isAway: presence === Presence.away };
  });
}

/** Whoever had the seat at that tick, or had it last. A replay that no room recorded has no names. */
export function playerIn({ crew = [] }: Replay, seat: number, tick: number): Player {
  const holders = crew.filter((entry) => entry.seat === seat);
  const holder = holders.findLast((entry) => entry.tick <= tick) ?? holders.at(0);
  return localPlayer(seat, holder?.name || text.crew.player(seat + 1), { isBot: holder?.bot ?? false });
}
