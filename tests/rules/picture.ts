// Caves drawn as pictures. A picture is wrapped in steel, unless `framed` is false, and needs no
// entrance or exit. `P` is the first digger, and `2` to `8` are the others.

import { cave } from "#shared/games/cave/cave.ts";
import { JIFFIES_PER_TICK } from "#shared/games/cave/clock.ts";
import { DIGGER, detailOf, is } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { cellOfTile } from "#shared/games/cave/formats/tiles.ts";
import { LIVES } from "#shared/games/cave/variables.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";

const DIGGERS = "P2345678";
const EVENT_NAMES = Object.keys(CaveEvent);
const DEFAULTS = { ...cave.parse("###\n#PX\n###", "picture")[0].level, quota: 99 };

/** The rules that set an imported cave apart. Its first digger stands in the cave after HATCH_STEPS. */
export const IMPORTED = { hatches: true, hatchSteps: 1, lingerSteps: 16, lives: 0, hasShortBlasts: true };
export const HATCH_STEPS = 5;

export function draw(picture, { diggers, framed = true, speed = 4, chase = 35, enemySpeed = 2, gravity = 1, friendlyStun = false, ...rules } = {}) {
  const wall = "#".repeat(picture[0].length + 2);
  const rows = framed ? [wall, ...picture.map((row) => `#${row}#`), wall] : picture;
  const tiles = rows.join("");
  const starts = [...DIGGERS].map((tile) => tiles.indexOf(tile)).filter((at) => at >= 0);
  const plan = { ...DEFAULTS.plan, ground: { rows: rows.map((row) => Uint16Array.from(row, cellOfTile)) } };
  const settings = { stepJiffies: speed * JIFFIES_PER_TICK, chaseChance: chase * 10_000, stepsPerEnemyMove: enemySpeed, stepsPerFall: gravity };
  const level = { ...DEFAULTS, ...settings, ...rules, width: rows[0].length, height: rows.length, plan, starts };
  const match = new Match(cave, level, [...Array(diggers ?? starts.length).keys()], level.seed, { friendlyStun });
  const { state } = match;
  const events = [];
  const tick = match.tick.bind(match);
  match.tick = () => {
    tick();
    match.events.forEach((kind, at, detail) => {
      events.push([EVENT_NAMES[kind], (at % state.width) - framed, Math.floor(at / state.width) - framed, detail]);
    });
  };
  const inside = (list) => (framed ? list.slice(1, -1) : list);

  const round = {
    match,
    /** Every event so far, as [name, x, y, detail]. */
    events,
    /** Plays one move string per seat, for as many steps as the longest has moves. */
    play(...moves) {
      const done = cave.steps(state);
      const longest = Math.max(...moves.map((seatMoves) => seatMoves.length));
      playMoves(match, moves.map((seatMoves) => ".".repeat(done) + seatMoves), done + longest);
      return round;
    },
    wait: (steps) => round.play(".".repeat(steps)),
    ticks(count) {
      for (let i = 0; i < count; i++) match.tick();
      return round;
    },
    send(held, pressed = 0, seat = 0) {
      match.receive(seat, { tick: state.tick, held, pressed });
      return round;
    },
    /** Holds buttons down, repeating them as a client does. */
    hold(buttons, ticks, seat = 0) {
      for (let i = 0; i < ticks; i++) round.send(buttons, i === 0 ? buttons : 0, seat).ticks(1);
      return round;
    },
    get picture() {
      const tileAt = (tile, at) => (is(state.cells[at], DIGGER) ? DIGGERS[detailOf(state.cells[at])] : tile);
      return inside(cave.summarise(state).grid.map((row, y) => inside([...row].map((tile, x) => tileAt(tile, y * state.width + x))).join("")));
    },
    get states() {
      return match.seats.toSorted().map((seat) => round.summary.players[seat].state);
    },
    get summary() {
      return cave.summarise(state);
    },
    get outcome() {
      return cave.outcome(state);
    },
    get lives() {
      return state.vars[LIVES];
    },
  };
  return round;
}

/** The picture after a number of steps, or after a move string (or one for each digger). */
export function after(moves, picture, settings) {
  const round = draw(picture, settings);
  return (typeof moves === "number" ? round.wait(moves) : round.play(...[moves].flat())).picture;
}
