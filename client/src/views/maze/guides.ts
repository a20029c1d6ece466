// What helps players find themselves, each other, the last coins and the ghosts.

import { DOWN } from "#shared/core/direction.ts";
import { isCoin } from "#shared/games/maze/cells.ts";
import { MOVED_TICK } from "#shared/games/maze/variables.ts";
import type { Source } from "../../sources/source.ts";
import { isolated, text } from "../../text.ts";
import { badgePlace } from "../badge-place.ts";
import { type Point, placeOfCell } from "../geometry.ts";
import { spotlight } from "../markers.ts";
import { NameTags } from "../name-tags.ts";
import type { Painter } from "../painter.ts";
import { fill, INK, line, outlined, oval, placed } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { type Sprite, spanning } from "../sprite.ts";
import type { Cast } from "./cast.ts";
import { bigCoin, GOLD } from "./sprites/coins.ts";
import { ghostVariant, Mood, wisp } from "./sprites/ghosts.ts";
import { DAZED, marker, player, playerVariant } from "./sprites/players.ts";

/** After a reload, one has to find oneself again. */
const NEWCOMER_MS = 2000;
/** A ghost is pointed to from this far beyond the pane's edge. */
const NEAR_CELLS = 6;
/** What an arrow can point to, after the seats. */
export const Goal = {
  coin: SEAT_COLOURS.length,
  ghost: SEAT_COLOURS.length + 1,
  weakGhost: SEAT_COLOURS.length + 2,
} as const;
const GOAL_COLOURS = [...SEAT_COLOURS, GOLD, "#f0402e", "#c8c8c8"];

export const badge: Sprite = (pen, goal) => {
  fill(pen, `${INK}e0`, oval(16, 16, 15.5));
  line(pen, GOAL_COLOURS[goal], 1.8, oval(16, 16, 14));
  placed(pen, 6.4, 6.4, 0, 0.6, () => {
    if (goal < Goal.coin) player(pen, playerVariant(goal, 1));
    else if (goal === Goal.coin) bigCoin(pen, 0);
    else wisp(pen, ghostVariant(goal === Goal.ghost ? Mood.strong : Mood.weak, DOWN, 0));
  });
};

const pointer: Sprite = spanning(2, (pen, goal) => outlined(pen, GOAL_COLOURS[goal], "M30 8l11 8-11 8q3-8 0-16z"));

export class Guides {
  private readonly tags = new NameTags();

  constructor(
    private readonly source: Source,
    private readonly cast: Cast,
    private readonly madeAtMs: number,
  ) {}

  drawSpotlights(painter: Painter, nowMs: number, clockMs: number): void {
    for (const { seat } of this.source.own) {
      if (!this.isNew(seat, nowMs)) continue;
      painter.inCell(this.cast.placeOfSeat(seat), () => painter.part(spotlight, 0, 0, 0, clockMs / 900, 1.5));
    }
  }

  /** A tag hides coins, so it goes once its player moves. Your own player keeps a marker. */
  drawLabels(painter: Painter, pixelRatio: number, nowMs: number, followedSeat?: number): void {
    const { cast, source } = this;
    const players = source.lobby?.players ?? [];
    const isOwn = (seat: number): boolean => source.own.some((own) => own.seat === seat);
    const tags = players
      .filter(({ seat }) => cast.players.some((pose) => pose.seat === seat))
      .sort((a, b) => Number(isOwn(b.seat)) - Number(isOwn(a.seat)))
      .map(({ seat, name, isAway }) => {
        const isNamed = name !== "" && (seat === followedSeat || this.isNew(seat, nowMs));
        const label = isAway ? text.away(isolated(name)) : isNamed ? isolated(name) : "";
        return { seat, label, place: cast.placeOfSeat(seat) };
      });
    this.tags.draw(painter, tags, [], pixelRatio);
    for (const { seat, place } of cast.players) {
      if (isOwn(seat)) painter.sprite(marker, seat, { x: place.x, y: place.y - 1.25 });
    }
  }

  /** For a pane that cannot show the whole maze: its edge points to a coin if none is in sight, teammates and near ghosts. */
  drawArrows(painter: Painter): void {
    const { players, ghosts, mood } = this.cast;
    const ghostGoal = mood === Mood.weak ? Goal.weakGhost : Goal.ghost;
    const targets = [
      { goal: Goal.coin, target: this.nearestCoin(painter) },
      ...players.map(({ seat, place }) => ({ goal: seat, target: place })),
      ...ghosts
        .filter(({ place }) => painter.shows(place, NEAR_CELLS))
        .map(({ place }) => ({ goal: ghostGoal, target: place })),
    ];
    for (const { goal, target } of targets) {
      const place = target && badgePlace(painter.visible, target);
      if (!place) continue;
      painter.inCell(place, () => {
        painter.part(pointer, goal, 0, 0, Math.atan2(target.y - place.y, target.x - place.x));
        painter.part(badge, goal);
      });
    }
  }

  private isNew(seat: number, nowMs: number): boolean {
    const { state, players } = this.cast;
    const isUp = players.some((pose) => pose.seat === seat && pose.gape !== DAZED);
    return isUp && (state.vars[MOVED_TICK + seat] === 0 || nowMs - this.madeAtMs < NEWCOMER_MS);
  }

  private nearestCoin(painter: Painter): Point | undefined {
    const { state } = this.cast;
    const { x, y, width, height } = painter.visible;
    let [nearest, least]: [Point | undefined, number] = [undefined, Infinity];
    for (let at = 0; at < state.cells.length; at++) {
      if (!isCoin(state.cells[at])) continue;
      const place = placeOfCell(state, at);
      if (painter.shows(place, -0.5)) return undefined;
      const distance = (place.x - x - width / 2) ** 2 + (place.y - y - height / 2) ** 2;
      if (distance < least) [nearest, least] = [place, distance];
    }
    return nearest;
  }
}
