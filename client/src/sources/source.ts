import type { Buttons } from "#shared/core/input.ts";
import type { Replay } from "#shared/core/replay.ts";
import type { State } from "#shared/core/state.ts";
import type {
  BenchedPlayer,
  Command,
  Links,
  Lobby,
  Player,
  ServerRefusal,
  WaitingPlayer,
} from "#shared/net/protocol.ts";
import type { Watchers } from "#shared/net/watcher.ts";
import type { LastRoom } from "./last-room.ts";

/** Where a view gets its game from. */
export interface Source {
  /** What to draw, which may be predicted. A new object whenever the picture must start over. */
  readonly state: State | undefined;
  /** What is certain. Deaths, wins and shields are read from this. */
  readonly confirmed: State | undefined;
  readonly lobby: Pick<Lobby, "players"> | undefined;
  /** The players at this screen: none for a spectator, and two when it is shared. */
  readonly own: readonly Player[];
  readonly watchers: Watchers;
  /** Only a replay has one. */
  readonly clock?: PictureClock;
  /** Call before every drawing. */
  update(): void;
}

/** It runs at a replay's speed, so whatever glides or fades by it keeps pace with the ticks. */
export interface PictureClock {
  readonly nowMs: number;
  /** Too fast for sounds and flashes. */
  readonly isRacing: boolean;
}

/** The time by which a source's picture moves. */
export function pictureMs({ clock }: Pick<Source, "clock">): number {
  return clock?.nowMs ?? performance.now();
}

/** Why there is no room to show. A full or locked room comes with its id, for watching it. */
export interface Ending {
  readonly reason:
    | "noSuchPage"
    | "noSuchRoom"
    | "roomGone"
    | "full"
    | "locked"
    | "kicked"
    | "seatGivenAway"
    | "newVersion"
    | "stalePage"
    | "roomFailed"
    | "serverStopped"
    | "closedByAdmin"
    | "unreachable"
    | ServerRefusal;
  readonly roomId?: string;
  /** The server has asked the page to wait, and it will call again by itself. */
  readonly isWaiting?: boolean;
  /** For a player whose room went through no choice of anyone's, so that they can play on in another. */
  readonly lost?: LastRoom;
}

/** What is amiss with a room that is still on screen. */
export type Trouble =
  | "waiting"
  | "tooSlow"
  | "reconnecting"
  | "longOutage"
  | "seatExpired"
  | "reseated"
  | "noSuchLevel"
  | "pickRefused"
  | "noSecondSeat"
  | "flooded"
  | ServerRefusal;

/** For the debug overlay. Bytes are totals, and count only the game's own messages. */
export interface Readings {
  readonly roundTripMs: number;
  readonly leadTicks: number;
  readonly bytesDown: number;
  readonly bytesUp: number;
}

/** Where the screens get a room from: a server, or this browser alone. */
export interface RoomSource extends Source {
  /** The game that `state` belongs to. */
  readonly gameId: string | undefined;
  readonly lobby: Lobby | undefined;
  readonly tick: number;
  readonly readings: Readings;
  readonly trouble: Trouble | undefined;
  readonly links?: Links | undefined;
  /** Those at this screen who are in line for a seat. */
  readonly waiting?: readonly WaitingPlayer[];
  /** Set while the player at this screen has no seat, but may take one. */
  readonly benched?: BenchedPlayer | undefined;
  readonly ending?: Ending | undefined;
  /** Plays one step of a paused round, in which `pressed` is that player's move. Only practice can. */
  readonly step?: (rank: number, pressed: number) => void;
  /** The round so far, unless it is too long. Only practice records its own. */
  readonly toReplay?: (() => Replay) | undefined;
  /** `rank` is an index into `own` and then `waiting`, here and below. */
  press(rank: number, buttons: Buttons): void;
  command(rank: number, command: Command): void;
  /** Seats a second player at this screen, or lets them go. */
  share(isShared: boolean): void;
  /** Gives up the seat, and stops for good. */
  leave(): void;
  /** Set by the screen, to hear when anything but the round's progress changes. */
  onChange: () => void;
}
