// Joins a spectator's choice of camera to the director, the operator and a game's view.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Player } from "#shared/net/protocol.ts";
import type { Highlight } from "../../games/highlight.ts";
import { useRedraw } from "../../redraw.ts";
import { wantsCalm } from "../../settings.ts";
import type { GameView } from "../../views/game-view.ts";
import type { Size } from "../../views/geometry.ts";
import { placeOfCell } from "../../views/geometry.ts";
import { Director, type Shot } from "../../views/watching/director.ts";
import { type Angle, type Brief, Operator } from "../../views/watching/operator.ts";
import { Pins } from "../../views/watching/pins.ts";
import { subjectOf } from "../../views/watching/subjects.ts";
import type { Room } from "../room/room.ts";
import { useHighlights } from "./highlights.ts";
import { angleOf, type CameraChoice, watchOptionsOf } from "./options.ts";

const DIRECT_EVERY_MS = 150;

export interface Cameras {
  readonly view: GameView;
  readonly operator: Operator;
  /** The one in use, whether or not it was chosen. */
  readonly angle: Angle;
  choose(choice: CameraChoice): void;
}

/** It outlives a theatre, which goes with its game, but not the page. */
let chosen: { readonly address: string; readonly choice: CameraChoice } | undefined;

export function cameraChoice(): CameraChoice | undefined {
  return chosen?.address === location.href ? chosen.choice : watchOptionsOf(location.search).camera;
}

export function useCameras(room: Room): Cameras {
  const redraw = useRedraw();
  const { source, kit } = room;
  const latest = useRef(room);
  latest.current = room;
  const [view, operator, booth] = useMemo(() => {
    const booth = new Booth(latest);
    const operator = new Operator(() => booth.brief());
    const view = Object.assign(kit.createView(source), { rig: operator });
    view.overlays.add(new Pins(() => latest.current.lobby.players));
    return [view, operator, booth] as const;
  }, [source, kit]);
  useHighlights(room, booth);

  // The operator settles an angle that nobody chose as it draws, which a still room would never show.
  const shown = useRef(operator.angle);
  shown.current = operator.angle;
  useLayoutEffect(() => void view.overlays.add({ draw: () => shown.current !== operator.angle && redraw() }), [view]);

  const angle = angleOf(cameraChoice(), room.lobby.players) ?? operator.angle;
  return {
    view,
    operator,
    angle: view.isAlwaysWhole && angle === "director" ? "whole" : angle,
    choose(choice): void {
      chosen = { address: location.href, choice };
      redraw();
    },
  };
}

/** Where the director sits: it is told how the room stands, and a new round gets a new one. */
class Booth {
  private director = new Director();
  private round: unknown;
  private shot: Shot = [];
  private directedAtMs = -Infinity;

  constructor(private readonly room: { readonly current: Room }) {}

  note(highlight: Highlight): void {
    const place = highlight.at === undefined ? undefined : placeOfCell(this.room.current.state, highlight.at);
    this.director.note(highlight, place, performance.now());
  }

  brief(): Brief {
    const { players, phase, countdown } = this.room.current.lobby;
    const nowMs = performance.now();
    const hasAction = players.length > 0 && (phase !== "lobby" || countdown > 0);
    const angle = angleOf(cameraChoice(), players) ?? (hasAction ? undefined : "whole");
    return { angle, isCalm: wantsCalm(), nowMs, shotFor: (sight) => this.shotFor(sight, nowMs) };
  }

  private shotFor(sight: Size, nowMs: number): Shot {
    const room = this.room.current;
    const { kit, state, lobby } = room;
    if (this.round !== state) this.director = new Director();
    else if (nowMs - this.directedAtMs < DIRECT_EVERY_MS) return this.shot;
    const isInPlay = ({ seat, isAway }: Player): boolean => !isAway && (kit.statusOf(room, seat) ?? "down") === "down";
    const subjects = lobby.players.map((player) => subjectOf(kit.geography, state, player.seat, isInPlay(player)));
    this.round = state;
    this.directedAtMs = nowMs;
    this.shot = this.director.direct(subjects, sight, nowMs);
    return this.shot;
  }
}
