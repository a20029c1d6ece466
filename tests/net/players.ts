// What the tests on a simulated network have in common: caves to play in, fingers, and eyes.

import { Button } from "#shared/core/input.ts";
import { columnOf, rowOf } from "#shared/core/state.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import { draw } from "../rules/picture.ts";
import { SimulatedRoom } from "./simulation.ts";

const BUTTONS = { u: Button.up, d: Button.down, l: Button.left, r: Button.right, g: Button.secondary };
const STATUS_NAMES = Object.fromEntries(Object.entries(Status).map(([name, status]) => [status, name]));
const EVENT_NAMES = Object.keys(CaveEvent);

/** Four diggers in dirt, too far apart to meet. */
export const FIELD = ["P", "2", "3", "4"].flatMap((digger) => {
  const rows = Array(15).fill(".".repeat(120));
  return rows.with(7, `${".".repeat(20)}${digger}`.padEnd(120, "."));
});

export function roomIn(picture, { seed, ...settings } = {}) {
  return new SimulatedRoom(draw(picture, { time: 900, ...settings }).match.level, seed);
}

/** A room in play, with a client for each of `lines`. */
export function playing(picture, lines, settings) {
  const room = roomIn(picture, settings);
  const clients = lines.map((line) => room.join(line));
  room.start();
  return [room, ...clients];
}

export const keyDown = ({ controls }, key) => controls.press(key, BUTTONS[key]);
export const keyUp = ({ controls }, key) => controls.release(key);

export function tap(client, key, ms = 50) {
  keyDown(client, key);
  client.time.run(ms);
  keyUp(client, key);
}

/** For a client, on its screen; for a room, on the server. */
export function playerOn({ state }, seat = 0) {
  const at = state.vars[POSITION + seat];
  return { x: columnOf(state, at), y: rowOf(state, at), state: STATUS_NAMES[state.vars[STATUS + seat]] };
}

/** A list that grows by a letter for each move that the server plays for a seat. */
export function movesOn(room, seat = 0) {
  const moves = [];
  const { onTick } = room;
  room.onTick = () => {
    onTick();
    room.rounds.match.events.forEach((kind, at, direction) => {
      if (kind === CaveEvent.moved && at === room.state.vars[POSITION + seat]) moves.push("udlr"[direction]);
    });
  };
  return moves;
}

/** A list that grows by the name of each effect that a client would play. */
export function effectsOn(client) {
  const effects = [];
  client.watchers.add({ onEvent: (kind) => kind !== CaveEvent.moved && effects.push(EVENT_NAMES[kind]) });
  return effects;
}

/** A list that grows by the time of each correction to a client's picture. */
export function correctionsOn(client) {
  const corrections = [];
  client.watchers.add({ onCorrection: () => corrections.push(client.time.nowMs) });
  return corrections;
}
