// One pane of the cave, from the back to the front. What can kill is drawn last, so that nothing hides it.

import { MAX_SEATS } from "#shared/core/input.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { DIGGER, detailOf, EMPTY, has, KEY, OPEN_EXIT, TIMED_LINK, Trait } from "#shared/games/cave/elements.ts";
import { CARRIED_KEY, DOOR_TICKS, POSITION, START, STATUS, Status } from "#shared/games/cave/variables.ts";
import { drawCountdown, MAX_NUMERAL, numeral } from "../countdown.ts";
import { poseOf } from "../diggers/pose.ts";
import { drawDigger } from "../diggers/puppet.ts";
import type { Point } from "../geometry.ts";
import type { Painter } from "../painter.ts";
import { drawCarriedKey, drawStunStars } from "./diggers/trappings.ts";
import { drawDaylight, drawLamplight, drawMotes } from "./effects/light.ts";
import { drawFallen, drawLanternLight, type Fallen } from "./fallen.ts";
import { LOOKS, type Moment, spriteOf } from "./looks.ts";
import type { Motion } from "./motion.ts";
import { seen } from "./seen.ts";
import { entrance, openExit } from "./sprites/doors.ts";
import { door, LINK_COLOURS } from "./sprites/machines.ts";

/** Cells past the pane's edge from which a thing may glide or shine into it. */
const MARGIN_CELLS = 2;
/** More exits than this light each other's ground anyway. */
const MAX_LIT_EXITS = 4;

/** What is in view, sorted into layers. The terrain is drawn before it. */
export class Scene {
  private readonly diggers: number[] = [];
  private readonly layers: Record<"smoke" | "thing" | "danger", number[]> = { smoke: [], thing: [], danger: [] };
  private readonly openExits: number[] = [];
  private readonly doorways: number[] = [];
  private readonly moment: Moment;

  constructor(
    private readonly painter: Painter,
    private readonly motion: Motion,
    private readonly nowMs: number,
    private readonly isCalm: boolean,
    private readonly fallen: readonly Fallen[] = [],
  ) {
    this.moment = motion.momentAt(nowMs, isCalm);
    const { cells, vars, width, height } = motion.state;
    const { visible } = painter;
    const lastX = Math.min(width, visible.x + visible.width + MARGIN_CELLS);
    const lastY = Math.min(height, visible.y + visible.height + MARGIN_CELLS);
    for (let y = Math.max(0, Math.floor(visible.y) - MARGIN_CELLS); y < lastY; y++) {
      for (let x = Math.max(0, Math.floor(visible.x) - MARGIN_CELLS); x < lastX; x++) {
        const at = y * width + x;
        const element = seen(cells[at]);
        const look = LOOKS[element];
        if (motion.doorways.linkAt(at) !== undefined) this.doorways.push(at);
        if (look && !has(element, Trait.door)) this.layers[look.layer ?? "thing"].push(at);
        if (element === OPEN_EXIT) this.openExits.push(at);
        // The last digger to be lost over the edge, or to leave, stays in the grid.
        const status = element === DIGGER ? vars[STATUS + detailOf(cells[at])] : Status.down;
        if (status !== Status.down && status !== Status.out) this.diggers.push(at);
      }
    }
  }

  drawBackground(): void {
    const { painter, motion, moment, nowMs } = this;
    const { vars } = motion.state;
    // The grid holds neither doorway while a digger stands in it, so both are drawn from the variables.
    for (const at of new Set(vars.subarray(START, START + MAX_SEATS)))
      painter.sprite(entrance, 0, motion.cellPlace(at));
    // An exit that a digger has used is no longer a secret, and teammates have to follow.
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      if (vars[STATUS + seat] === Status.out) painter.sprite(openExit, 0, motion.cellPlace(vars[POSITION + seat]));
    }
    this.drawLooks(this.layers.smoke);
    motion.effects.draw(painter, nowMs);
    this.forEachDigger((seat, place) => drawLamplight(painter, place, motion.actOf(seat, nowMs).direction));
    for (const at of this.openExits.slice(0, MAX_LIT_EXITS))
      drawDaylight(painter, motion.cellPlace(at), moment.clockMs);
    for (const fallen of this.fallen) drawLanternLight(painter, fallen, moment.clockMs);
    if (!this.isCalm) drawMotes(painter, moment.scenery, nowMs);
  }

  drawThings(): void {
    const { painter, motion, nowMs } = this;
    const { clockMs } = this.moment;
    this.drawDoors();
    this.drawLooks(this.layers.thing);
    this.forEachDigger((seat, place) => {
      const act = motion.actOf(seat, nowMs);
      drawDigger(painter, seat, poseOf(act, seat, nowMs, this.isCalm), act.isLeft, place);
    });
    // These reach out of the cell, where the next digger in a line would cover them.
    this.forEachDigger((seat, place) => {
      const { deed, isLeft } = motion.actOf(seat, nowMs);
      const carried = motion.state.vars[CARRIED_KEY + seat];
      if (carried !== EMPTY) drawCarriedKey(painter, carried - KEY, isLeft, place, clockMs);
      if (deed === "reeling") drawStunStars(painter, place, clockMs);
    });
    for (const fallen of this.fallen) drawFallen(painter, fallen, clockMs);
  }

  drawDangers(): void {
    this.drawLooks(this.layers.danger);
  }

  /** An open door is an empty cell, or whatever has come into it, so doors are not drawn from the grid. */
  private drawDoors(): void {
    const { painter, motion, moment } = this;
    const { cells, vars } = motion.state;
    const { ticksLeft } = motion.doorways;
    for (const at of this.doorways) {
      const place = motion.cellPlace(at);
      painter.sprite(door, moment.doorVariantAt(at) ?? 0, place);
      if (motion.doorways.linkAt(at) !== TIMED_LINK || ticksLeft === 0) continue;
      const isShut = has(cells[at], Trait.door);
      const colour = isShut ? "#4cf582" : ticksLeft > TICKS_PER_SECOND ? LINK_COLOURS[TIMED_LINK] : "#ff6a5a";
      drawCountdown(painter, place, colour, 11, ticksLeft / vars[DOOR_TICKS]);
      const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
      if (!isShut && seconds <= MAX_NUMERAL) painter.sprite(numeral, seconds, place);
    }
  }

  private forEachDigger(visit: (seat: number, place: Point) => void): void {
    const { motion, nowMs } = this;
    for (const at of this.diggers) visit(detailOf(motion.state.cells[at]), motion.placeOf(at, nowMs));
  }

  private drawLooks(cells: readonly number[]): void {
    const { painter, motion, moment, nowMs } = this;
    for (const at of cells) {
      const look = LOOKS[seen(motion.state.cells[at])];
      const place = motion.placeOf(at, nowMs);
      if (!look || !painter.shows(place, 0.2)) continue;
      const variant = look.variant ? look.variant(moment, at) : 0;
      if (variant !== undefined) painter.sprite(spriteOf(look, moment.scenery), variant, place);
    }
  }
}
