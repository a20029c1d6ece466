// One frame of all that moves in a well, from back to front.

import { isSeated } from "#shared/games/well/seats.ts";
import { widthInUse } from "#shared/games/well/stack.ts";
import type { Player } from "#shared/net/protocol.ts";
import type { Point } from "../geometry.ts";
import type { NameTag } from "../name-tags.ts";
import type { Painter } from "../painter.ts";
import { drawPlayer, drawPreview, type Mood, middleOfLane, poseFor } from "./deck.ts";
import { boundsOf, drawPiece, drawRope, drawShadow, drawShutOut, type Falling, fallingOf } from "./falling.ts";
import { SEATS } from "./geography.ts";
import { dangerOf } from "./headroom.ts";
import type { Motion } from "./motion.ts";
import { drawStack, drawWarning, type Ending } from "./stack.ts";

/** A name hangs under its piece until that is this near to landing, so that it leaves the landing in sight. */
const NAME_CLEARANCE_ROWS = 3;

interface Moment {
  readonly nowMs: number;
  /** With its fraction. */
  readonly tick: number;
  readonly isCalm: boolean;
  readonly ending: Ending | undefined;
  isOwn(seat: number): boolean;
}

export class Scene {
  /** Your own come last, and so lie on top. */
  private readonly pieces: readonly Falling[];
  private readonly danger: number;

  constructor(
    private readonly painter: Painter,
    private readonly motion: Motion,
    private readonly moment: Moment,
  ) {
    const { ending, isOwn, tick } = moment;
    const pieces = SEATS.flatMap((seat) => {
      const place = motion.placeOf(seat);
      return place && !ending ? fallingOf(motion.state, seat, isOwn(seat), place, tick) : [];
    });
    this.pieces = pieces.sort((a, b) => Number(a.isOwn) - Number(b.isOwn));
    this.danger = ending?.outcome === "won" ? 0 : dangerOf(motion.state);
  }

  drawWell(warns: boolean): void {
    const { painter, motion, pieces, danger } = this;
    const { nowMs, isCalm, ending } = this.moment;
    if (warns && danger > 0) drawWarning(painter, motion.columns, danger, isCalm || ending ? 0 : nowMs);
    for (const piece of pieces) drawRope(painter, piece, this.middleOf(piece.seat));
    motion.behind.draw(painter, nowMs);
    drawStack(painter, motion.state, motion.columns, (y) => motion.liftOf(y, nowMs), ending);
    for (const piece of pieces) drawShadow(painter, piece);
  }

  tagsFor(players: readonly Player[]): NameTag[] {
    return this.pieces.flatMap(({ seat, shape, place, landing }) => {
      const label = players.find((player) => player.seat === seat)?.name;
      if (!label || landing.y - place.y < NAME_CLEARANCE_ROWS) return [];
      const { x, y, width, height } = boundsOf(shape, place);
      return { seat, label, place: { x: x + (width - 1) / 2, y: y + height - 0.75 } };
    });
  }

  /** Those of the falling pieces, which no name may lie behind. */
  get cells(): Point[] {
    return this.pieces.flatMap(({ shape, place }) => shape.map(({ x, y }) => ({ x: place.x + x, y: place.y + y })));
  }

  drawTeam(): void {
    const { painter, motion, mood } = this;
    const { state } = motion;
    const { nowMs, isCalm, ending, isOwn } = this.moment;
    for (const seat of SEATS.filter((each) => isSeated(state, each))) {
      const pose = poseFor(mood, motion.swingAgeMs(seat, nowMs), seat, nowMs, isCalm);
      drawPreview(painter, state, seat, isOwn(seat), this.middleOf(seat));
      drawPlayer(painter, state, seat, pose, this.middleOf(seat));
    }
    for (const piece of this.pieces) drawPiece(painter, piece);
    if (ending?.outcome === "dead") for (const seat of SEATS) drawShutOut(painter, state, seat);
    motion.inFront.draw(painter, nowMs);
  }

  /** The lanes spread with the walls. */
  private middleOf(seat: number): number {
    const { state, columns } = this.motion;
    return (middleOfLane(state, seat) * columns) / widthInUse(state);
  }

  private get mood(): Mood {
    const { ending, nowMs } = this.moment;
    if (ending) return ending.outcome === "won" ? "cheering" : "beaten";
    if (this.motion.isCheering(nowMs)) return "cheering";
    return this.danger > 0 ? "worried" : "easy";
  }
}
