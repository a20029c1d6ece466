// The soak's visitors: teams that open a room, play a while, and go, some without a goodbye.

import { setTimeout as delay } from "node:timers/promises";
import { lightSpectator } from "../../support/light-spectator.ts";
import { CavematesPlayer } from "./players.ts";
import { obey } from "./processes.ts";
import { keepPulse } from "./pulse.ts";
import { PLAYERS } from "./workload.ts";

const STAYS_MS = [5000, 20_000, 45_000, 70_000];

let visits = 0;

async function visit(url) {
  const number = visits++;
  const room = await CavematesPlayer.openRoom(url);
  // Some rooms are never entered.
  if (number % 7 === 0) return;
  const players = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    players.push(await CavematesPlayer.join(url, room, seat, number * PLAYERS + seat));
    keepPulse(players[seat]);
  }
  players[0].start();
  const spectator = await lightSpectator({ url, id: room.id });
  await delay(STAYS_MS[number % STAYS_MS.length]);
  spectator.socket.close();
  for (const [seat, player] of players.entries()) {
    if ((number + seat) % 3 === 0) player.socket.terminate();
    else player.leave();
  }
}

obey({
  /** Keeps `rooms` teams coming and going, and answers when the last has gone. */
  async churn(url, rooms, forMs) {
    const endsAtMs = performance.now() + forMs;
    const keepVisiting = async (_, index) => {
      await delay(200 * index);
      while (performance.now() < endsAtMs) await visit(url);
    };
    await Promise.all(Array.from({ length: rooms }, keepVisiting));
  },
});
