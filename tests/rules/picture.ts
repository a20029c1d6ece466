// Caves drawn as pictures. A picture is wrapped in steel, unless `framed` is false, and needs no
// entrance or exit. `P` is the first digger, and `2` to `8` are the others.

import { cave } from "#shared/games/cave/cave.ts";
import { JIFFIES_PER_TICK } from "#shared/games/cave/clock.ts";
import { DIGGER, detailOf, is } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { cellOfTile } from "#shared/games/cave/formats/tiles.ts";
import { LIVES } from "#shared/games/cave/variables.ts";
import { Match } from "#shared/net/match.ts";
import { inFrame, Round, withoutFrame } from "./round.ts";

const DIGGERS = "P2345678";
const EVENT_NAMES = Object.keys(CaveEvent);
const DEFAULTS = { ...cave.parse("###\n#PX\n###", "picture")[0].level, quota: 99 };

/** The rules that set an imported cave apart. Its first digger stands in the cave after HATCH_STEPS. */
export const IMPORTED = { hatches: true, hatchSteps: 1, lingerSteps: 16, lives: 0, hasShortBlasts: true };
export const HATCH_STEPS = 5;

export function draw(picture, { diggers, framed = true, speed = 4, chase = 35, enemySpeed = 2, gravity = 1, friendlyStun = false, ...rules } = {}) {
  const rows = framed ? inFrame(picture) : picture;
  const tiles = rows.join("");
  const starts = [...DIGGERS].map((tile) => tiles.indexOf(tile)).filter((at) => at >= 0);
  const plan = { ...DEFAULTS.plan, ground: { rows: rows.map((row) => Uint16Array.from(row, cellOfTile)) } };
  const settings = { stepJiffies: speed * JIFFIES_PER_TICK, chaseChance: chase * 10_000, stepsPerEnemyMove: enemySpeed, stepsPerFall: gravity };
  const level = { ...DEFAULTS, ...settings, ...rules, width: rows[0].length, height: rows.length, plan, starts };
  const match = new Match(cave, level, [...Array(diggers ?? starts.length).keys()], level.seed, { friendlyStun });
  return new CaveRound(match, Number(framed));
}

export const after = (moves, picture, settings) => draw(picture, settings).pictureAfter(moves);

class CaveRound extends Round {
  /** `frame` is how thick the wall is that the picture leaves out. */
  constructor(match, frame) {
    const { width } = match.state;
    super(match, (kind, at, detail) => {
      this.events.push([EVENT_NAMES[kind], (at % width) - frame, Math.floor(at / width) - frame, detail]);
    });
    /** Every event so far, as [name, x, y, detail]. */
    this.events = [];
    this.frame = frame;
  }

  send(held, pressed = 0, seat = 0) {
    this.match.receive(seat, { tick: this.state.tick, held, pressed });
    return this;
  }

  /** Holds buttons down, repeating them as a client does. */
  hold(buttons, ticks, seat = 0) {
    for (let i = 0; i < ticks; i++) this.send(buttons, i === 0 ? buttons : 0, seat).ticks(1);
    return this;
  }

  get picture() {
    const { cells, width } = this.state;
    const tileAt = (tile, at) => (is(cells[at], DIGGER) ? DIGGERS[detailOf(cells[at])] : tile);
    const rows = this.summary.grid.map((row, y) => [...row].map((tile, x) => tileAt(tile, y * width + x)).join(""));
    return withoutFrame(rows, this.frame);
  }

  get lives() {
    return this.state.vars[LIVES];
  }
}
