// A joined room, as the screens see it.

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { State } from "#shared/core/state.ts";
import type { Command, Links, Lobby, Player } from "#shared/net/protocol.ts";
import type { OnlineSource } from "../../sources/online.ts";

/** Often enough for a clock in seconds and a count of diamonds. The canvas has its own, faster loop. */
const REFRESH_MS = 100;

export interface Room {
  readonly lobby: Lobby;
  readonly links: Links;
  readonly state: State;
  readonly tick: number;
  /** Missing for a spectator. */
  readonly me: Player | undefined;
  readonly leader: Player | undefined;
  readonly iLead: boolean;
  command(command: Command): void;
}

/** Gives nothing until the lobby and the first snapshot are both here. */
export function useRoom(source: OnlineSource): Room | undefined {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = setInterval(() => source.lobby?.phase === "playing" && refresh(), REFRESH_MS);
    const stopListening = source.onChange(() => refresh());
    const stopFollowing = source.onFrame(() => source.lobby?.phase !== "playing" && refresh());
    return () => {
      clearInterval(timer);
      stopListening();
      stopFollowing();
    };
  }, [source]);

  const { lobby, links, scene, tick, me } = source;
  if (!lobby || !links || !scene) return undefined;
  const leader = lobby.players.at(0);
  const iLead = me !== undefined && me === leader;
  return { lobby, links, state: scene.state, tick, me, leader, iLead, command: (command) => source.command(command) };
}
