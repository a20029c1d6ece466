// Two players at one screen, each with a connection of their own. The first one's picture is the one on show.

import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { correctionsOn, FIELD, keyDown, keyUp, playerOn, roomIn } from "./players.ts";
import { FRAME_MS } from "./simulation.ts";

const SIDE_BY_SIDE = ["P", "2"].map((digger) => digger.padEnd(60, "."));

test.each([
  ["far apart", FIELD],
  ["close enough to be tipped off", SIDE_BY_SIDE],
])("the second player's moves show at once and are never put back, with the diggers %s", (_, picture) => {
  const room = roomIn(picture);
  const [first, second] = [0, 1].map(() => room.join({ roundTripMs: 250, jitterMs: 20 }));
  second.epochMs = first.epochMs;
  first.match.shareScreenWith(second.match);
  room.start();
  const corrections = correctionsOn(first);
  const turns = [];
  first.watchers.add({ onButtons: (seat, { pressed }) => seat === 1 && pressed && turns.push(pressed) });

  for (let i = 1; i <= 30; i++) {
    room.time.run(room.time.random(200, 400));
    const { x } = playerOn(first, 1);
    for (const client of [first, second]) {
      keyDown(client, "r");
      keyUp(client, "r");
    }
    expect(turns).toEqual(Array(i).fill(Button.right));
    expect(room.time.until(() => playerOn(first, 1).x > x)).toBeLessThan(5.5 * TICK_MS + FRAME_MS);
  }
  room.time.run(1000);
  expect([corrections, playerOn(first, 1)]).toEqual([[], playerOn(room, 1)]);
});
