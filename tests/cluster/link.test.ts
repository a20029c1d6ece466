import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Link } from "../../server/src/cluster/redis/link.ts";
import { Presence } from "../../server/src/cluster/redis/presence.ts";

test("the listening connection keeps trying, though a Redis hangs up in the middle of each greeting", async () => {
  let greetings = 0;
  const rude = createServer((socket) => socket.once("data", () => ++greetings && socket.destroy()));
  await once(rude.listen(0, "127.0.0.1"), "listening");
  const presence = new Presence(new Link({ host: "127.0.0.1", port: rude.address().port }));
  onTestFinished(() => {
    presence.ear.disconnect();
    rude.close();
  });
  await presence.subscribe("news", () => {});
  presence.ear.connect().catch(() => {});
  await expect.poll(() => greetings, { timeout: 8000 }).toBeGreaterThan(2);
});
