// A joined room, as the screens see it.

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { State } from "#shared/core/state.ts";
import type { Command, LevelListing, Links, Lobby, Player } from "#shared/net/protocol.ts";
import type { RoomSource } from "../../sources/source.ts";

/** Often enough for a clock in seconds and a count of diamonds. The canvas has its own, faster loop. */
const REFRESH_MS = 100;

export interface Room {
  readonly lobby: Lobby;
  /** Missing in practice, where `step` is there instead. */
  readonly links: Links | undefined;
  readonly step: (() => void) | undefined;
  /** What is certain. */
  readonly state: State;
  /** What is drawn, which may be ahead of that. */
  readonly shown: State;
  readonly tick: number;
  /** Missing for a spectator. */
  readonly me: Player | undefined;
  readonly leader: Player | undefined;
  readonly iLead: boolean;
  command(command: Command): void;
  listLevels(): Promise<readonly LevelListing[]>;
}

/** Gives nothing until the lobby and the first snapshot are both here. */
export function useRoom(source: RoomSource): Room | undefined {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const glance = (): string =>
      [source.tick, source.trouble, source.ending?.reason, source.readings.roundTripMs].join();
    let seen = "";
    const timer = setInterval(() => {
      if (glance() !== seen) refresh();
      seen = glance();
    }, REFRESH_MS);
    source.onChange = refresh;
    return () => clearInterval(timer);
  }, [source]);

  const { lobby, links, step, confirmed, state, tick, me } = source;
  if (!lobby || !confirmed || !state) return undefined;
  return {
    lobby,
    links,
    step,
    state: confirmed,
    shown: state,
    tick,
    me,
    leader: lobby.players.find(({ leads }) => leads),
    iLead: me?.leads ?? false,
    command: (command) => source.command(command),
    listLevels: () => source.listLevels(),
  };
}
