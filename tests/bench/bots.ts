// Stand-ins for people: they see only their own screen, are a quarter of a second slow, and have only keys.

import { JIFFIES_PER_MS, stepPeriod } from "#shared/games/cave/clock.ts";
import { DIAMOND, EMPTY, is } from "#shared/games/cave/elements.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { POSITION } from "#shared/games/cave/variables.ts";
import { DIRECTIONS, distance, isAlive, isDangerous, isOpen, nearestTeammate } from "./eyes.ts";

export const REACTION_MS = 250;
const HUDDLE_CELLS = 3;
const NEAR_CELLS = 5;
const SIGHT_CELLS = 12;

/** Runs about at random in a tight huddle, heedless of who is in the way. */
export class Jostler {
  /** Called as a key goes down. */
  onPress = () => {};
  busyUntilMs = 0;
  isAlarmed = false;

  /** `player` has a state on show, a seat, controls and the time. */
  constructor(player) {
    this.player = player;
  }

  /** Call after each drawn frame. */
  look() {
    const { state, seat, time } = this.player;
    if (!isAlive(state, seat) || this.isAlarmed) return;
    const at = state.vars[POSITION + seat];
    if (isDangerous(state, at)) {
      this.isAlarmed = true;
      const way = this.anyWay(at);
      time.after(REACTION_MS, () => {
        this.isAlarmed = false;
        this.busyUntilMs = time.nowMs + REACTION_MS;
        this.hold(way, this.tapMs());
      });
    } else if (time.nowMs >= this.busyUntilMs) {
      const [way, holdMs] = this.choose(at);
      const restMs = time.random() < 0.75 ? time.random(60, 250) : time.random(500, 800);
      this.busyUntilMs = time.nowMs + holdMs + restMs;
      this.hold(way, holdMs);
    }
  }

  /** A direction, and how long to hold it. */
  choose(at) {
    const { time } = this.player;
    return [this.anyWay(at), time.random() < 0.5 ? this.tapMs() : time.random(200, 700)];
  }

  tapMs() {
    return this.player.time.random(30, 90);
  }

  hold(direction, ms) {
    const { controls, time } = this.player;
    const key = `key ${time.nowMs}`;
    controls.releaseAll();
    this.onPress(direction, ms);
    controls.press(key, 1 << direction);
    time.after(ms, () => controls.release(key));
  }

  /** Safe before unsafe, toward a teammate who is far, toward dirt and diamonds, and else by chance. */
  anyWay(at) {
    const { state, seat, time } = this.player;
    const teammate = nearestTeammate(state, seat) ?? at;
    const isFar = distance(state, at, teammate) > HUDDLE_CELLS;
    const appeals = DIRECTIONS.map((direction) => {
      const to = neighbour(state, at, direction);
      if (!isOpen(state.cells[to])) return time.random(-20, -19);
      const closes = isFar && distance(state, to, teammate) < distance(state, at, teammate);
      return time.random(0, 2) + 2 * closes + (state.cells[to] !== EMPTY) - 10 * isDangerous(state, to);
    });
    return appeals.indexOf(Math.max(...appeals));
  }
}

/** Digs for diamonds, else through fresh dirt, near a teammate. It leaves alone what a teammate is closer to. */
export class Digger extends Jostler {
  choose(at) {
    const { state, time } = this.player;
    const routes = this.routesFrom(at);
    if (!routes.has(this.goal) || state.cells[this.goal] === EMPTY) this.goal = this.chooseGoal(at, [...routes.keys()]);
    const route = routes.get(this.goal);
    if (!route) return [this.anyWay(at), this.tapMs()];
    const cells = [...route, undefined].findIndex((direction) => direction !== route[0]);
    const stepMs = stepPeriod(state.vars) / JIFFIES_PER_MS;
    return [route[0], cells === 1 ? this.tapMs() : (cells + time.random(-0.3, 0.3)) * stepMs];
  }

  chooseGoal(at, cells) {
    const { state, seat, time } = this.player;
    const goals = cells.filter((cell) => {
      const teammate = nearestTeammate(state, seat, cell);
      const gap = teammate === undefined ? NEAR_CELLS : distance(state, cell, teammate);
      return state.cells[cell] !== EMPTY && gap <= NEAR_CELLS && gap >= distance(state, cell, at);
    });
    return goals.find((cell) => is(state.cells[cell], DIAMOND)) ?? time.pick(goals);
  }

  /** The shortest way to each open cell in sight, the nearest first. */
  routesFrom(at) {
    const { state } = this.player;
    const routes = new Map([[at, []]]);
    for (const [cell, route] of routes) {
      for (const direction of route.length < SIGHT_CELLS ? DIRECTIONS : []) {
        const to = neighbour(state, cell, direction);
        if (!routes.has(to) && isOpen(state.cells[to]) && !isDangerous(state, to))
          routes.set(to, [...route, direction]);
      }
    }
    routes.delete(at);
    return routes;
  }
}
