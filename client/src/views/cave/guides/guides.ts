// What helps a player find people and places: the spotlight, name tags, shields, arrows and the minimap.

import { hasShield } from "#shared/core/input.ts";
import { EXIT, has, OPEN_EXIT, Trait } from "#shared/games/cave/elements.ts";
import { HATCHED, POSITION, PRESENCE, START, STATUS, Status } from "#shared/games/cave/variables.ts";
import type { Player } from "#shared/net/protocol.ts";
import type { Source } from "../../../sources/source.ts";
import { isolated, text } from "../../../text.ts";
import type { Point } from "../../geometry.ts";
import { shield, spotlight } from "../../markers.ts";
import { NameTags } from "../../name-tags.ts";
import type { Painter } from "../../painter.ts";
import type { Chart } from "../chart.ts";
import { fallenOf } from "../fallen.ts";
import type { Motion } from "../motion.ts";
import { seen } from "../seen.ts";
import { drawArrows, GOAL_COLOURS, Goal, type Target } from "./arrows.ts";
import { drawMinimap, Minimap } from "./minimap.ts";

const SPOTLIGHT_MS = 3000;
const LANDMARK = Trait.plate | Trait.door | Trait.key | Trait.lock;

interface Mate extends Pick<Player, "seat" | "name" | "isAway"> {
  readonly place: Point;
  readonly isOwn: boolean;
  readonly isGhost: boolean;
}

export class Guides {
  private readonly enteredAtMs = new Map<number, number>();
  private readonly tags = new NameTags();
  private readonly minimaps = [new Minimap(), new Minimap()];
  /** The cells that began as exits in plain sight. */
  private readonly exits: number[] = [];
  /** The cells that began with a plate, a door, a key or a lock. No tag covers one while it is there. */
  private readonly landmarks: number[] = [];

  constructor(
    private readonly source: Source,
    private readonly motion: Motion,
    private readonly chart: Chart,
  ) {
    motion.state.cells.forEach((cell, at) => {
      if (seen(cell) === EXIT || seen(cell) === OPEN_EXIT) this.exits.push(at);
      if (has(cell, LANDMARK)) this.landmarks.push(at);
    });
  }

  takeEntry(seat: number, nowMs: number): void {
    this.enteredAtMs.set(seat, nowMs);
  }

  drawSpotlights(painter: Painter, nowMs: number, clockMs: number): void {
    const { motion } = this;
    const { vars, tick } = motion.state;
    const places = vars[HATCHED] ? [] : [motion.cellPlace(vars[START])];
    for (const { seat, place, isOwn } of this.matesAt(nowMs)) {
      // In our own caves the whole team enters as the round starts. After a reload, one has to find oneself again.
      if (tick === 0 || !this.enteredAtMs.has(seat)) this.takeEntry(seat, nowMs);
      if (isOwn && this.isNew(seat, nowMs)) places.push(place);
    }
    for (const place of places) painter.inCell(place, () => painter.part(spotlight, 0, 0, 0, clockMs / 900));
  }

  /** Your own tag goes with the spotlight, and leaves the ground below in view. */
  drawLabels(painter: Painter, pixelRatio: number, nowMs: number): void {
    const { motion } = this;
    const { confirmed } = this.source;
    const mates = this.matesAt(nowMs);
    for (const { seat, isAway, isGhost, place } of mates) {
      if (isGhost) continue;
      if (isAway || hasShield(confirmed?.vars[PRESENCE + seat] ?? 0)) painter.sprite(shield, 0, place);
    }
    const tags = mates.map(({ seat, name, isAway, isOwn, isGhost, place }) => {
      const isUntagged = name === "" || (isOwn && !isGhost && !this.isNew(seat, nowMs));
      return { seat, place, label: isUntagged ? "" : isAway ? text.away(isolated(name)) : isolated(name) };
    });
    const landmarks = this.landmarks.filter((at) => has(motion.state.cells[at], LANDMARK));
    const places = [
      ...landmarks.map((at) => motion.cellPlace(at)),
      ...this.lanternsAt(nowMs).map(({ place }) => place),
    ];
    this.tags.draw(painter, tags, places, pixelRatio);
  }

  /** This and the minimap are for a pane that cannot show the whole cave. */
  drawArrows(painter: Painter, paneIndex: number, nowMs: number, clockMs: number): void {
    drawArrows(painter, this.targetsFor(painter, nowMs), this.minimaps[paneIndex].box, clockMs);
  }

  drawMinimap(painter: Painter, paneIndex: number, pixelRatio: number, nowMs: number): void {
    const mates = this.matesAt(nowMs);
    const own = mates.filter(({ isOwn }) => isOwn);
    const diggers = (this.source.own.length > 0 ? own : mates).map(({ place }) => painter.boxOf(place));
    const box = this.minimaps[paneIndex].place(painter.framing.pane, this.chart.playfield, diggers, pixelRatio);
    const pins = this.targetsFor(painter, nowMs).map(({ goal, place }) => ({
      place,
      colour: GOAL_COLOURS[goal],
      isLarge: goal === Goal.openExit || own.some(({ seat }) => seat === goal),
      isCalling: goal >= Goal.lantern,
    }));
    if (box) drawMinimap(painter, this.chart, box, pins, pixelRatio, nowMs);
  }

  /** What matters most comes last, to be drawn on top. */
  private targetsFor(painter: Painter, nowMs: number): Target[] {
    const mates = this.matesAt(nowMs)
      .filter(({ isOwn, isGhost }) => isOwn || !isGhost)
      .map(({ seat, place }) => ({ goal: seat, place }));
    return [...mates.reverse(), ...this.nearestExit(painter), ...this.lanternsAt(nowMs)];
  }

  private lanternsAt(nowMs: number): Target[] {
    const fallen = fallenOf(this.source.confirmed, this.motion, nowMs);
    return fallen.map(({ seat, lantern }) => ({ goal: Goal.lantern + seat, place: lantern }));
  }

  /** The living and the ghosts, with this screen's own first. */
  private matesAt(nowMs: number): Mate[] {
    const { motion, source } = this;
    const { vars } = motion.state;
    const ghosts = new Map(fallenOf(source.confirmed, motion, nowMs).map(({ seat, ghost }) => [seat, ghost]));
    return (source.lobby?.players ?? [])
      .filter(({ seat }) => vars[STATUS + seat] === Status.alive || ghosts.get(seat))
      .map(({ seat, name, isAway }) => ({
        seat,
        name,
        isAway,
        isGhost: ghosts.has(seat),
        place: ghosts.get(seat) ?? motion.placeOf(vars[POSITION + seat], nowMs),
        isOwn: source.own.some((player) => player.seat === seat),
      }))
      .sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  }

  private isNew(seat: number, nowMs: number): boolean {
    return nowMs - (this.enteredAtMs.get(seat) ?? nowMs) < SPOTLIGHT_MS;
  }

  private nearestExit({ visible }: Painter): Target[] {
    const { motion } = this;
    const distance = ({ place }: Target): number =>
      Math.hypot(place.x - visible.x - visible.width / 2, place.y - visible.y - visible.height / 2);
    let nearest: Target | undefined;
    for (const at of this.exits) {
      const element = seen(motion.state.cells[at]);
      if (element !== EXIT && element !== OPEN_EXIT) continue;
      const exit = { goal: element === EXIT ? Goal.closedExit : Goal.openExit, place: motion.cellPlace(at) };
      if (!nearest || distance(exit) < distance(nearest)) nearest = exit;
    }
    return nearest ? [nearest] : [];
  }
}
