// The players and the ghosts of one round, as they are to be drawn in this frame.

import { DY, isSideways, LEFT } from "#shared/core/direction.ts";
import type { State } from "#shared/core/state.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { areGhostsWarning, areGhostsWeak } from "#shared/games/maze/clock.ts";
import { glideOfGhost, glideOfPlayer } from "#shared/games/maze/glide.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import { Follower } from "./follower.ts";
import { ghostsOf, playersOf } from "./geography.ts";
import { Mood } from "./sprites/ghosts.ts";
import { DAZED, GAPES } from "./sprites/players.ts";

/** A whole bite, open and shut. */
const BITE_MS = 220;
const RESTING_GAPE = 2;
const TURN_MS = 35;
/** Short of straight up or down, so that a face keeps its top. */
const STEEPEST_PITCH = 1.35;

export interface PlayerPose {
  readonly seat: number;
  readonly place: Point;
  readonly isMirrored: boolean;
  /** From level, in radians. Down is more. */
  readonly pitch: number;
  readonly gape: number;
}

export interface GhostPose {
  readonly ghost: number;
  readonly place: Point;
  readonly direction: number;
}

export class Cast {
  players: readonly PlayerPose[] = [];
  ghosts: readonly GhostPose[] = [];
  /** The state's tick, and the part of the next that has gone by. */
  tick: number;
  private readonly playerFollowers: Follower[];
  private readonly ghostFollowers: Follower[];
  private latest = { tick: -1, atMs: Infinity };
  private posedAtMs = -Infinity;

  constructor(readonly state: State) {
    const followers = (length: number): Follower[] => Array.from({ length }, () => new Follower(state));
    this.playerFollowers = followers(Var.MAZE_SEATS);
    this.ghostFollowers = followers(state.vars[Var.GHOST_COUNT]);
    this.tick = state.tick;
  }

  get mood(): number {
    const { state, tick } = this;
    return areGhostsWarning(state, tick) ? Mood.stirring : areGhostsWeak(state, tick) ? Mood.weak : Mood.strong;
  }

  takeTick(atMs: number): void {
    this.latest = { tick: this.state.tick, atMs };
  }

  /** A spectator hears only of ticks on which something happens, so its picture runs on by itself for longer. */
  pose(confirmed: State, hearsEveryTick: boolean, nowMs: number): void {
    const { state } = this;
    const { vars } = state;
    const elapsedMs = Math.min(nowMs - this.posedAtMs, 1000);
    this.posedAtMs = nowMs;
    const runningTick = Math.max(state.tick, this.latest.tick + (nowMs - this.latest.atMs) / TICK_MS);
    this.tick = Math.min(runningTick, state.tick + (hearsEveryTick ? 1 : vars[Var.GHOST_PACE]));
    this.players = playersOf(state).map((seat) => this.posePlayer(seat, confirmed, runningTick, elapsedMs, nowMs));
    this.ghosts = ghostsOf(state).map((ghost) => {
      const glide = glideOfGhost(state, ghost, this.tick);
      const place = this.ghostFollowers[ghost].follow(glide, speedOf(vars[Var.GHOST_PACE + ghost]), elapsedMs);
      return { ghost, place, direction: vars[Var.GHOST_FACING + ghost] };
    });
  }

  placeOfSeat(seat: number): Point {
    return this.playerFollowers[seat].place ?? placeOfCell(this.state, this.state.vars[Var.POSITION + seat]);
  }

  private posePlayer(seat: number, confirmed: State, tick: number, elapsedMs: number, nowMs: number): PlayerPose {
    const { state } = this;
    const follower = this.playerFollowers[seat];
    const before = this.players.find((pose) => pose.seat === seat);
    // The state on show may have it back already, and never has it caught before the confirmed one does.
    const isCaught = [state, confirmed].every(({ vars }) => vars[Var.STATUS + seat] === Var.Status.down);
    if (before?.gape === DAZED && !isCaught) follower.place = undefined;

    const glide = glideOfPlayer(state, seat, tick);
    const place = follower.follow(glide, speedOf(state.vars[Var.PLAYER_PACE]), elapsedMs);
    const isMoving = follower.speed * TICK_MS * state.vars[Var.PLAYER_PACE] > 0.1;
    const bite = Math.round((GAPES - 1) * Math.abs(Math.sin((Math.PI * nowMs) / BITE_MS)));
    const pitch = isCaught ? 0 : STEEPEST_PITCH * DY[glide.direction];
    return {
      seat,
      place,
      isMirrored: isSideways(glide.direction) ? glide.direction === LEFT : (before?.isMirrored ?? false),
      pitch: pitch + ((before?.pitch ?? pitch) - pitch) * Math.exp(-elapsedMs / TURN_MS),
      gape: isCaught ? DAZED : isMoving ? bite : RESTING_GAPE,
    };
  }
}

function speedOf(ticksPerCell: number): number {
  return 1 / (ticksPerCell * TICK_MS);
}
