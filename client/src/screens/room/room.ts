// A joined room, as the screens see it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { State } from "#shared/core/state.ts";
import { type LeaderCommand, type Lobby, type Player, votesNeeded, type WaitingPlayer } from "#shared/net/protocol.ts";
import type { Text } from "#shared/text/en.ts";
import type { GameId } from "../../games/ids.ts";
import type { Kit } from "../../games/kit.ts";
import { useKit } from "../../games/kits.ts";
import { useRedraw } from "../../redraw.ts";
import type { RoomSource } from "../../sources/source.ts";
import { text } from "../../text.ts";

/** Often enough for a clock in seconds and a count of diamonds. The canvas has its own, faster loop. */
const REFRESH_MS = 100;

export interface Room {
  readonly source: RoomSource;
  readonly kit: Kit;
  /** Those that differ from game to game. */
  readonly words: Text["games"][GameId];
  readonly lobby: Lobby;
  /** What is certain. */
  readonly state: State;
  /** What is drawn, which may be ahead of that. */
  readonly shown: State;
  readonly tick: number;
  /** The players at this screen: none for a spectator, and two when it is shared. */
  readonly own: readonly Player[];
  /** Those, and then whoever at this screen is in line for a seat. */
  readonly here: readonly (Player | WaitingPlayer)[];
  readonly leader: Player | WaitingPlayer | undefined;
  /** One of `here` is the leader. */
  readonly weLead: boolean;
  /** No human who is attending is at another screen. */
  readonly weAreAlone: boolean;
  /** Paused, and not yet counting down to go on. */
  readonly isPaused: boolean;
  /** The level needs more players than are seated. */
  readonly isTeamShort: boolean;
  /** Rounds start from a moment of a replay, and earn nothing. */
  readonly isTakenOver: boolean;
  /** The server is stopping, and starts no other round. */
  readonly isClosing: boolean;
  readonly retryVotes: { readonly voters: readonly Player[]; readonly needed: number; readonly hasOurs: boolean };
  /** Whoever had each seat last, which outlasts their leaving. */
  readonly lastHolders: ReadonlyMap<number, Player>;
  isOwn(player: Player): boolean;
  /** Does nothing unless we lead. */
  command(command: LeaderCommand): void;
  /** Starts the level again if we lead. Else it casts this screen's votes for that, or takes them back. */
  retry(): void;
}

/** Gives nothing until the lobby, the first snapshot and the game's kit are all here. */
export function useRoom(source: RoomSource): Room | "failed" | undefined {
  const kit = useKit(source.gameId);
  const redraw = useRedraw();
  const lastHolders = useMemo(() => new Map<number, Player>(), [source]);
  useLayoutEffect(() => {
    const glance = (): string =>
      [source.tick, source.trouble, source.ending?.reason, source.readings.roundTripMs].join();
    let seen = "";
    const timer = setInterval(() => {
      if (glance() !== seen) redraw();
      seen = glance();
    }, REFRESH_MS);
    source.onChange = redraw;
    return () => clearInterval(timer);
  }, [source]);

  const { lobby, confirmed, state, tick, own } = source;
  if (kit === "failed") return kit;
  if (!kit || !lobby || !confirmed || !state) return undefined;
  for (const player of lobby.players) lastHolders.set(player.seat, player);
  const here = [...own, ...(source.waiting ?? [])];
  const leadingRank = here.findIndex(({ leads }) => leads);
  const isOwn = (player: Player): boolean => own.some(({ seat }) => seat === player.seat);
  const command = (order: LeaderCommand): void => void (leadingRank >= 0 && source.command(leadingRank, order));
  const electorate = lobby.players.filter(({ isAway, isBot }) => !isAway && !isBot);
  const hasOurs = own.some(({ wantsRetry }) => wantsRetry);
  return {
    source,
    kit,
    words: text.games[kit.id],
    lobby,
    state: confirmed,
    shown: state,
    tick,
    own,
    here,
    leader: [...lobby.players, ...lobby.line].find(({ leads }) => leads),
    weLead: leadingRank >= 0,
    weAreAlone: lobby.players.every((player) => isOwn(player) || player.isAway || player.isBot),
    isPaused: lobby.phase === "paused" && lobby.countdown === 0,
    isTeamShort: lobby.players.length < lobby.minPlayers,
    isTakenOver: lobby.takenOverAt >= 0,
    isClosing: Boolean(lobby.closesIn),
    retryVotes: {
      voters: electorate.filter(({ wantsRetry }) => wantsRetry),
      needed: votesNeeded(electorate.length),
      hasOurs,
    },
    lastHolders,
    isOwn,
    command,
    retry(): void {
      if (leadingRank >= 0) command({ type: "start" });
      else for (const rank of own.keys()) source.command(rank, { type: "vote", wantsRetry: !hasOurs });
    },
  };
}
