import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { ACTIVE_FOR_MS } from "#shared/net/protocol.ts";
import { listingOf } from "../../server/src/rooms/report.ts";
import { crowd } from "./crowd.ts";

test("the list counts those who have pressed a button lately, and not those who are merely there", () => {
  const room = crowd("AB");
  const bot = room.arrive("C", { isBot: true });
  const listing = () => listingOf("id", room.party, room.time.nowMs);
  room.start();
  expect(listing()).toMatchObject({ activePeople: 0, activeBots: 0 });
  for (const { match, nowMs } of [room.people.A, bot]) match.press({ held: 0, pressed: Button.down }, nowMs);
  room.time.run(ACTIVE_FOR_MS - 1000);
  expect(listing()).toMatchObject({ activePeople: 1, activeBots: 1 });
  room.time.run(2000);
  expect(listing()).toMatchObject({ phase: "playing", activePeople: 0, activeBots: 0 });
});
