// The promises that hold on every kind of network.

import { describe, expect, test } from "vitest";
import { hashNumbers } from "#shared/core/hash.ts";
import { hashState } from "#shared/core/state.ts";
import { SAVED_BY_SHIELD } from "#shared/games/cave/variables.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { FIELD, keyDown, keyUp, movesOn, playing, tap } from "./players.ts";
import { SimulatedRoom } from "./simulation.ts";

const SEEDS = [1, 2, 3];
const NETWORKS = {
  "no delay": {},
  delay: { roundTripMs: 250 },
  "more delay than the lead can cover": { roundTripMs: 900 },
  jitter: { roundTripMs: 200, jitterMs: 180 },
  bursts: { roundTripMs: 40, burstMs: 300 },
  stalls: { roundTripMs: 60, jitterMs: 20, stallMs: 600 },
  "a fast clock": { roundTripMs: 120, jitterMs: 30, drift: 0.02 },
  "a slow clock": { roundTripMs: 120, jitterMs: 30, drift: -0.02 },
  "all at once": { roundTripMs: 150, jitterMs: 100, burstMs: 100, stallMs: 400, drift: 0.01 },
};
const DEEP = loadCatalogue(["levels"], () => {}).get("cave/22-the-deep");

function stallNowAndThen(client) {
  const { time, line } = client;
  if (line.stallMs) time.every(2300, () => client.stall(time.random(0, line.stallMs)));
}

/** For each picture of the next seconds, whether the server has the same at that tick. A death is never predicted. */
function predictionsHold(room, clients) {
  const [played, drawn] = [new Map(), []];
  const note = ({ tick, cells }) => [tick, hashNumbers(cells)];
  room.onTick = () => played.set(...note(room.state));
  for (const client of clients) {
    client.onDraw = () => client.state.vars[SAVED_BY_SHIELD] || drawn.push(note(client.state));
  }
  room.time.run(2000);
  return drawn.filter(([tick]) => played.has(tick)).map(([tick, hash]) => played.get(tick) === hash);
}

describe.each(Object.entries(NETWORKS))("with %s", (_, network) => {
  test.each(SEEDS)("no tap is lost, doubled or out of order (seed %i)", (seed) => {
    const [room, client] = playing(FIELD, [network], { seed });
    const { time } = room;
    const moves = movesOn(room);
    stallNowAndThen(client);
    const keys = [];
    for (let flurry = 0; flurry < 25; flurry++) {
      const count = time.pick([1, 1, 2, 3, 4]);
      for (let i = 0; i < count; i++) {
        keys.push(keys.length % 2 === 0 ? time.pick(["r", "r", "l"]) : "ud"[(keys.length >> 1) % 2]);
        tap(client, keys.at(-1), time.random(20, 100));
        time.run(time.random(5, 60));
      }
      // Long enough for the digger to make those moves.
      time.run(count * 140);
    }
    time.run(2000);
    expect(moves.join("")).toBe(keys.join(""));
  });

  test.each(SEEDS)("four players and a spectator end on the server's hash (seed %i)", (seed) => {
    const room = new SimulatedRoom({ ...DEEP, lives: 99 }, seed);
    const { time } = room;
    const players = [room.join(), room.join(network), room.join(network), room.join({ ...network, predicts: false })];
    const everyone = [...players, room.join({ ...network, role: "spectator" })];
    room.start();
    everyone.forEach(stallNowAndThen);
    const moves = movesOn(room, 1);
    for (let i = 0; i < 600; i++) {
      time.pick([keyDown, keyUp, keyUp])(time.pick(players), time.pick([..."udlr"]));
      time.run(time.random(0, 70));
    }
    for (const { controls } of players) controls.releaseAll();
    time.run(3000);
    expect(new Set(predictionsHold(room, players.slice(0, 3)))).toEqual(new Set([true]));
    room.command("pause");
    time.run(2000);
    expect([room.rounds.phase, moves.length > 20]).toEqual(["paused", true]);
    expect(everyone.map(({ state }) => hashState(state))).toEqual(everyone.map(() => hashState(room.state)));
  });
});
