// Draws a cave. It knows no rules: what moved, and from where, it learns from events.

import type { Events } from "#shared/core/events.ts";
import { type Buttons, hasShield, MAX_SEATS } from "#shared/core/input.ts";
import { columnOf, rowOf, type State } from "#shared/core/state.ts";
import { elementOf, OPEN_EXIT } from "#shared/games/cave/elements.ts";
import { HATCHED, POSITION, PRESENCE, START, STATUS, Status } from "#shared/games/cave/variables.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import type { Source } from "../../sources/source.ts";
import { Camera, type Point, type Purpose } from "../camera.ts";
import { drawNameTags } from "../name-tags.ts";
import { Painter } from "../painter.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { SpriteSheet } from "../sprite.ts";
import type { Viewport } from "../surface.ts";
import { drawGlow } from "./effects.ts";
import { shield, spotlight } from "./figure-sprites.ts";
import { type Look, type Moment, TERRAIN_LOOKS, THING_LOOKS } from "./looks.ts";
import { Motion } from "./motion.ts";
import { CAVE_AIR, entrance, openExit } from "./terrain-sprites.ts";

const SPOTLIGHT_MS = 3000;

export class CaveView implements Watcher {
  purpose: Purpose = "playing";
  private motion: Motion | undefined;
  private camera = new Camera();
  private sheet = new SpriteSheet(1);

  constructor(private readonly source: Source) {}

  onTick(events: Events, ageMs: number): void {
    this.currentMotion()?.takeTick(events, performance.now() - ageMs);
  }

  onEvent(kind: number, at: number, detail: number): void {
    this.currentMotion()?.takeEvent(kind, at, detail, performance.now());
  }

  onCorrection(before: State): void {
    this.currentMotion()?.takeCorrection(before, performance.now());
  }

  onButtons(seat: number, buttons: Buttons): void {
    this.currentMotion()?.takeButtons(seat, buttons);
  }

  draw(context: CanvasRenderingContext2D, viewport: Viewport, nowMs: number): void {
    const motion = this.currentMotion();
    if (!motion) return;
    const { state } = motion;
    const moment = motion.momentAt(nowMs);
    const { playfield } = motion;
    const focus = this.focus(motion, nowMs);
    const focusInField = { x: focus.x - playfield.x, y: focus.y - playfield.y };
    const { cellPx, leftPx, topPx } = this.camera.frame(viewport, playfield, focusInField, this.purpose, nowMs);
    if (this.sheet.sizePx !== cellPx) this.sheet = new SpriteSheet(cellPx);
    const framing = { cellPx, leftPx: leftPx - playfield.x * cellPx, topPx: topPx - playfield.y * cellPx };
    const painter = new Painter(context, viewport, framing, this.sheet);

    context.clearRect(0, 0, viewport.width, viewport.height);
    context.save();
    context.beginPath();
    context.rect(leftPx, topPx, playfield.width * cellPx, playfield.height * cellPx);
    context.clip();
    context.fillStyle = CAVE_AIR;
    context.fill();
    drawTerrain(painter, moment);
    motion.effects.draw(painter, nowMs);
    painter.forEachVisibleCell(state.width, state.height, (at) => {
      const look = THING_LOOKS[elementOf(state.cells[at])];
      if (look) drawLook(painter, look, moment, at, motion.placeOf(at, nowMs));
    });
    context.restore();
    if (this.purpose !== "backdrop" && this.purpose !== "illustration") this.drawLabels(painter, motion, nowMs);
  }

  private currentMotion(): Motion | undefined {
    const { state } = this.source;
    const me = this.source.own.at(0);
    if (state && this.motion?.state !== state) {
      this.motion = new Motion(state);
      this.camera = new Camera();
      // After a reload or a drop, one has to find oneself again.
      if (me) this.motion.enteredAtMs.set(me.seat, performance.now());
    }
    return this.motion;
  }

  /** Your own digger; once that is out, or for a spectator, the first that is still digging. */
  private focus(motion: Motion, nowMs: number): Point {
    const { vars } = motion.state;
    const seat = this.source.own.at(0)?.seat;
    const players = this.source.lobby?.players ?? [];
    const isInPlay = seat !== undefined && vars[STATUS + seat] !== Status.out;
    const followed = isInPlay ? seat : players.find((player) => vars[STATUS + player.seat] === Status.alive)?.seat;
    return motion.placeOf(vars[POSITION + (followed ?? seat ?? players.at(0)?.seat ?? 0)], nowMs);
  }

  private drawLabels(painter: Painter, motion: Motion, nowMs: number): void {
    const { vars, tick } = motion.state;
    const { lobby, confirmed } = this.source;
    const tags = (lobby?.players ?? [])
      .filter(({ seat }) => vars[STATUS + seat] === Status.alive)
      .map(({ seat, name, isAway }) => ({
        seat,
        name: isAway ? `${name} (away)` : name,
        isShielded: isAway || hasShield(confirmed?.vars[PRESENCE + seat] ?? 0),
        colour: SEAT_COLOURS[seat],
        place: motion.placeOf(vars[POSITION + seat], nowMs),
      }));
    const me = tags.find(({ seat }) => seat === this.source.own.at(0)?.seat);
    for (const { isShielded, place } of tags) if (isShielded) painter.sprite(shield, 0, place);
    drawNameTags(painter, me ? [me, ...tags.filter((tag) => tag !== me)] : tags);

    if (!vars[HATCHED]) drawSpotlight(painter, cellPlace(motion.state, vars[START]), nowMs);
    // In our own caves the whole team enters as the round starts.
    if (tick === 0) for (const { seat } of tags) motion.enteredAtMs.set(seat, nowMs);
    if (me && nowMs - (motion.enteredAtMs.get(me.seat) ?? -Infinity) < SPOTLIGHT_MS) {
      drawSpotlight(painter, me.place, nowMs);
    }
  }
}

function drawTerrain(painter: Painter, moment: Moment): void {
  const { state, nowMs } = moment;
  const { vars } = state;
  // The grid holds neither doorway while a digger stands in it, so both are drawn from the variables.
  for (const at of new Set(vars.subarray(START, START + MAX_SEATS))) painter.sprite(entrance, 0, cellPlace(state, at));

  const openExits: Point[] = [];
  painter.forEachVisibleCell(state.width, state.height, (at, place) => {
    const element = elementOf(state.cells[at]);
    const look = TERRAIN_LOOKS[element];
    if (look) drawLook(painter, look, moment, at, place);
    if (element === OPEN_EXIT) openExits.push(place);
  });
  // Drawn on top, so that a hidden exit shows itself to the followers of whoever found it.
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[STATUS + seat] === Status.out) painter.sprite(openExit, 0, cellPlace(state, vars[POSITION + seat]));
  }
  for (const place of openExits) drawGlow(painter, place, 2.4, "#8dffa6", 0.5 + 0.15 * Math.sin(nowMs / 250));
}

function drawSpotlight(painter: Painter, place: Point, nowMs: number): void {
  painter.sprite(spotlight, 0, place, 0.8 + 0.2 * Math.sin(nowMs / 200));
}

function drawLook(painter: Painter, look: Look, moment: Moment, at: number, place: Point): void {
  const variant = look.variant ? look.variant(moment, at) : 0;
  if (variant !== undefined) painter.sprite(look.sprite, variant, place);
}

function cellPlace(state: State, at: number): Point {
  return { x: columnOf(state, at), y: rowOf(state, at) };
}
