// Decides whom a spectator's camera is on. It knows no game and no canvas, and is handed the time.

import { type Highlight, Weight } from "../../games/highlight.ts";
import type { Point, Size } from "../geometry.ts";
import { distance } from "../geometry.ts";

/** A shot is held this long, so that the eye can settle. Only a turn of the round cuts it shorter. */
export const SHOT_MS = 4000;
export const SHORTEST_SHOT_MS = 1200;
const HEAT_HALF_LIFE_MS = 2500;
const HEAT_BY_WEIGHT: Readonly<Record<number, number>> = {
  [Weight.slight]: 0.4,
  [Weight.notable]: 2.5,
  [Weight.major]: 7,
};
/** More heat than a notable moment gives. */
const URGENT_HEAT = 4;
/** What is nobody's doing counts for a player who is this near. */
const WITNESS_CELLS = 8;

// What makes a player worth watching, besides heat.
const IN_PERIL = 2.5;
const ON_THE_MOVE = 1;
const STILL_AFTER_MS = 2000;
const OUT_OF_PLAY = -3;
/** Reached after NEGLECT_MS out of the picture, so that equals take turns. */
const NEGLECTED = 1;
const NEGLECT_MS = 12_000;
const LEAD_TO_TAKE_OVER = 0.75;

// How many cells a group must have to spare in the picture. The difference keeps the picture from wavering.
const SPARE_TO_STAY = 6;
const SPARE_TO_JOIN = 8;

export interface Subject {
  readonly seat: number;
  readonly place: Point;
  /** From 0, with no danger near, to 1. */
  readonly peril: number;
  /** Not away, out or waiting to come in. */
  readonly isInPlay: boolean;
}

/** The seats to keep in the picture. The first is whom the shot is about. */
export type Shot = readonly number[];

interface Dossier {
  place: Point;
  movedAtMs: number;
  seenAtMs: number;
  heat: number;
  heatedAtMs: number;
}

export class Director {
  private readonly dossiers = new Map<number, Dossier>();
  private shot: Shot = [];
  private cutAtMs = -Infinity;

  /** `place` is that of the highlight's cell. */
  note({ seat, weight }: Pick<Highlight, "seat" | "weight">, place: Point | undefined, nowMs: number): void {
    const dossier = seat === undefined ? place && this.witnessOf(place) : this.dossiers.get(seat);
    if (dossier) Object.assign(dossier, { heat: heatOf(dossier, nowMs) + HEAT_BY_WEIGHT[weight], heatedAtMs: nowMs });
  }

  /** `sight` is how many cells the picture shows. */
  direct(subjects: readonly Subject[], sight: Size, nowMs: number): Shot {
    const interests = new Map(subjects.map((subject) => [subject, this.interestIn(subject, nowMs)]));
    const interestIn = (subject: Subject): number => interests.get(subject) ?? 0;
    const best = subjects.toSorted((a, b) => interestIn(b) - interestIn(a)).at(0);
    if (!best) return [];
    let lead = subjects.find(({ seat }) => seat === this.shot[0]);
    const isUrgent = heatOf(this.dossierOf(best, nowMs), nowMs) >= URGENT_HEAT;
    const mayCut = nowMs - this.cutAtMs >= (isUrgent ? SHORTEST_SHOT_MS : SHOT_MS);
    if (!lead || (mayCut && interestIn(best) > interestIn(lead) + LEAD_TO_TAKE_OVER)) {
      lead = best;
      // The opening shot is a guess, made before anyone was seen to move.
      this.cutAtMs = this.shot.length === 0 ? nowMs - SHOT_MS + SHORTEST_SHOT_MS : nowMs;
    }
    const group = this.groupAround(lead, subjects, sight);
    for (const subject of group) this.dossierOf(subject, nowMs).seenAtMs = nowMs;
    this.shot = group.map(({ seat }) => seat);
    return this.shot;
  }

  private interestIn(subject: Subject, nowMs: number): number {
    const dossier = this.dossierOf(subject, nowMs);
    if (distance(dossier.place, subject.place) > 0) Object.assign(dossier, { place: subject.place, movedAtMs: nowMs });
    if (!subject.isInPlay) return heatOf(dossier, nowMs) + OUT_OF_PLAY;
    const motion = nowMs - dossier.movedAtMs < STILL_AFTER_MS ? ON_THE_MOVE : 0;
    const neglect = NEGLECTED * Math.min(1, (nowMs - dossier.seenAtMs) / NEGLECT_MS);
    return heatOf(dossier, nowMs) + IN_PERIL * subject.peril + motion + neglect;
  }

  /** The nearest first, for as long as they fit. */
  private groupAround(lead: Subject, subjects: readonly Subject[], sight: Size): Subject[] {
    const others = subjects.filter((other) => other !== lead && other.isInPlay);
    const group = [lead];
    for (const other of others.sort((a, b) => distance(a.place, lead.place) - distance(b.place, lead.place))) {
      const spare = this.shot.includes(other.seat) ? SPARE_TO_STAY : SPARE_TO_JOIN;
      const fitsWith = ({ place }: Subject): boolean =>
        Math.abs(place.x - other.place.x) + spare <= sight.width &&
        Math.abs(place.y - other.place.y) + spare <= sight.height;
      if (group.every(fitsWith)) group.push(other);
    }
    return group;
  }

  private dossierOf({ seat, place }: Subject, nowMs: number): Dossier {
    const dossier = this.dossiers.get(seat) ?? { place, movedAtMs: -Infinity, seenAtMs: nowMs, heat: 0, heatedAtMs: 0 };
    this.dossiers.set(seat, dossier);
    return dossier;
  }

  private witnessOf(place: Point): Dossier | undefined {
    const near = [...this.dossiers.values()].filter((dossier) => distance(dossier.place, place) <= WITNESS_CELLS);
    return near.sort((a, b) => distance(a.place, place) - distance(b.place, place)).at(0);
  }
}

function heatOf({ heat, heatedAtMs }: Dossier, nowMs: number): number {
  return heat * 0.5 ** ((nowMs - heatedAtMs) / HEAT_HALF_LIFE_MS);
}
