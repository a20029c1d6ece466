// All that the screens need of one game. The lobby, the HUD, the result and the rest are written once, around this.

import type { ComponentType, JSX } from "preact";
import type { Engine, Outcome } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import type { SoundKit } from "../audio/round-sound.ts";
import type { ControlScheme } from "../input/scheme.ts";
import type { Win } from "../progress.ts";
import type { BannerLine } from "../screens/room/play/banner-line.ts";
import type { Room } from "../screens/room/room.ts";
import type { Source } from "../sources/source.ts";
import type { GameView, Geography } from "../views/game-view.ts";
import type { GameId } from "./ids.ts";

type RoomPart = ComponentType<{ room: Room }>;

export interface Kit extends SoundKit {
  readonly id: GameId;
  readonly engine: Engine;
  readonly geography: Geography;
  readonly controls: ControlScheme;
  readonly result: ResultKit;
  createView(source: Source): GameView;
  /** Paints a whole level, fitted into the canvas's present size. */
  paintThumbnail(canvas: HTMLCanvasElement, state: State): void;
  /** Sizes the canvas, and paints a seat's player on it. While a room changes games, it may be any of eight seats. */
  paintPlayer(canvas: HTMLCanvasElement, sizePx: number, seat: number): void;
  /** In the lobby: an `li` for each thing that the level asks. */
  readonly Goals: RoomPart;
  /** In the HUD: a `Stat` for each figure. */
  readonly Stats: RoomPart;
  /** In the HUD, beside a player's face. */
  readonly Badge?: ComponentType<{ room: Room; seat: number }>;
  /** Laid over the stage, for what stands beside the picture. */
  readonly Sidebar?: RoomPart;
  /** Nothing for a player who is simply playing. */
  statusOf(room: Room, seat: number): "down" | "out" | "entering" | undefined;
  /** A hook: what matters most at this screen right now. In a pause, only what has befallen its own players. */
  useLine(room: Room): BannerLine | undefined;
  /** Whether a level with this quota cannot be won, and is played for its score. */
  isEndless?(quota: number): boolean;
  /** Nothing for a level that is listed. */
  originOf?(levelId: string): Origin | undefined;
  /** The body of How to play. */
  loadHelp(): Promise<ComponentType<{ kit: Kit }>>;
}

/** Where a level comes from that the server made to order. */
export interface Origin {
  readonly label: string;
  /** Said when it is won. A level that has none leads on to another like it. */
  readonly lastWords?: string;
}

/** What the card says when a round has ended. All of it is read from the confirmed state. */
export interface ResultKit {
  titleOf(room: Room, outcome: Exclude<Outcome, "playing">): string;
  /** What this browser should remember of the round, if anything. */
  runOf(state: State): Required<Win> | undefined;
  /** Left out by a game that has no lives. */
  livesSpent?(state: State): number;
  /** Why the round was lost, for everyone who sees it. */
  whyTeamLost?(room: Room): string | undefined;
  /** Why the round was lost, for one of the players at this screen. */
  whyLost?(room: Room, seat: number): string | undefined;
  totalsOf(state: State): readonly (readonly [label: string, value: string])[];
  columnsOf(teamSize: number): readonly Column[];
  /** What the team jumps for joy among. */
  readonly Trophy: ComponentType<{ size: number }>;
}

/** One thing that each player did. */
export interface Column {
  readonly label: string;
  readonly picture: JSX.Element;
  /** The first seat's count. The other seats' follow it. */
  readonly variable: number;
  /** Whoever did most of it stands out. */
  readonly isMerit: boolean;
}
