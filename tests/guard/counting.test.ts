// The guard by itself, on a clock that the test moves.

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { THUMBNAIL_EVERY_MS } from "#shared/net/thumbnails.ts";
import { BoundedMap } from "../../server/src/caches/bounded-map.ts";
import { countedAddress } from "../../server/src/guard/address.ts";
import { Connections, HTTP_TIMEOUTS } from "../../server/src/guard/connections.ts";
import { MAX_JOBS_IN_LINE } from "../../server/src/guard/costly-work.ts";
import { Guard } from "../../server/src/guard/guard.ts";
import { GUESS_PERIOD_MS } from "../../server/src/guard/guesses.ts";
import { DEFAULT_LIMITS } from "../../server/src/guard/limits.ts";
import { checkProxyNames, Proxies } from "../../server/src/guard/proxies.ts";
import { log } from "../../server/src/log.ts";

const from = (remoteAddress, headers = {}) => ({ socket: { remoteAddress }, headers });
const [ADA, BO] = [from("192.0.2.1"), from("192.0.2.2")];
const miss = async () => undefined;
const hit = async () => "found";
const reasonsOf = async (promises) =>
  (await Promise.allSettled(promises)).map(({ value, reason }) => reason?.reason ?? value);

function guarded(limits = {}, trustedProxies = []) {
  const world = {
    nowMs: 0,
    rooms: new Set(),
    load: { busyShare: 0 },
    closing: { hasBegun: false },
    rulings: { isBanned: () => false },
    botQuota: { hasHired: () => false },
  };
  const guard = new Guard({ limits: { ...DEFAULT_LIMITS, ...limits }, trustedProxies }, world, () => world.nowMs);
  let made = 0;
  const open = (request) =>
    guard.openRoom(request, async () => {
      const id = `room ${await ++made}`;
      world.rooms.add({ roomId: id });
      return { id };
    });
  return { world, guard, open };
}

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["0:0:0:0:0:FFFF:C000:0207", "192.0.2.7"],
  ["2001:DB8:0:1:aaaa:bbbb:cccc:dddd", "2001:db8:0:1::/64"],
  ["2001:db8:0:1::/64", "2001:db8:0:1::/64"],
  ["2001:db8::5", "2001:db8::/64"],
  ["fe80::1%eth0", "fe80::/64"],
  ["::1", "::1"],
  ["caves.test", undefined],
])("%s counts as %s", (address, counted) => expect(countedAddress(address)).toBe(counted));

test("a table holds no more than its capacity, and keeps what is in use", () => {
  const table = new BoundedMap(100);
  const keys = Array.from({ length: 1000 }, (_, index) => String(index));
  for (const key of keys) for (const written of [key, "regular"]) table.set(written, true);
  expect(keys.filter((key) => table.get(key)).length).toBeLessThan(100);
  expect([table.get("regular"), table.get("999")]).toEqual([true, true]);
});

describe("proxies", () => {
  const proxies = new Proxies(["10.0.0.0/8"]);

  test.each([
    ["192.0.2.9", "192.0.2.9"],
    ["198.51.100.1, 192.0.2.9, 10.0.0.3", "192.0.2.9"],
    ["192.0.2.9:4711", "192.0.2.9"],
    ["[2001:db8::1]:4711", "2001:db8::/64"],
    ["nonsense", "10.0.0.2"],
    ["", "10.0.0.2"],
  ])("X-Forwarded-For %j from a named one is %s", (header, caller) => {
    expect(proxies.callerOf(from("::ffff:10.0.0.2", { "x-forwarded-for": header }))).toBe(caller);
  });

  test("nobody else is believed, and the host is told so once", () => {
    const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const claims = { "x-forwarded-for": "10.0.0.9", "x-forwarded-proto": "https", "x-forwarded-host": "other.test" };
    const request = from("192.0.2.1", { host: "caves.test", ...claims });
    expect([proxies.callerOf(request), proxies.callerOf(request)]).toEqual(["192.0.2.1", "192.0.2.1"]);
    expect(proxies.destinationOf(request)).toEqual({ host: "caves.test", isSecure: false });
    expect(warn.mock.calls).toEqual([[{ from: "192.0.2.1" }, expect.stringContaining("--trust-proxy")]]);
  });

  test.each(["1", "true", "nginx", "10.0.0.0/33", "10.0.0"])("%s names none", (name) => {
    expect(() => checkProxyNames(["uniquelocal", "::1", name])).toThrow(`--trust-proxy: "${name}" names no proxy`);
  });
});

describe("guesses", () => {
  test("sent all at once, no more are looked up than are left", async () => {
    const { guard } = guarded({ maxGuesses: 3 });
    const guesses = ["A", "B", "C", "D"].map((code) => guard.guess(ADA, code, miss));
    const answers = await reasonsOf([...guesses, guard.guess(ADA, "RIGHT", hit)]);
    expect(answers).toEqual([undefined, undefined, undefined, "tooManyGuesses", "tooManyGuesses"]);
  });

  test("right ones cost nothing, and a wrong one costs once however often it is asked", async () => {
    const { guard } = guarded({ maxGuesses: 2 });
    const guesses = [..."ABCDEF"].flatMap((code) => [guard.guess(ADA, code, hit), guard.guess(ADA, "DEAD", miss)]);
    expect(await reasonsOf(guesses)).toEqual([..."ABCDEF"].flatMap(() => ["found", undefined]));
  });

  test("one that was right counts once it is gone, even past the limit, and is forgotten after a period", async () => {
    const { guard, world } = guarded({ maxGuesses: 1 });
    const askFor = (codes, find) => reasonsOf([...codes].map((code) => guard.guess(ADA, code, find)));
    await askFor("ABC", hit);
    expect(await askFor("ABC", miss)).toEqual([undefined, undefined, undefined]);
    world.nowMs = GUESS_PERIOD_MS - 1;
    expect([await askFor("AB", miss), await askFor("C", hit)]).toEqual([[undefined, undefined], ["found"]]);
    world.nowMs = 2 * GUESS_PERIOD_MS;
    expect(await askFor("ACD", hit)).toEqual(["tooManyGuesses", "found", "tooManyGuesses"]);
  });

  test("half of them are never to spare, even while the rest are still being looked up", () => {
    const { guard } = guarded({ maxGuesses: 4 });
    const taken = [..."ABCD"].filter((code) => guard.hasGuessToSpare(ADA) && guard.guess(ADA, code, miss));
    expect(taken).toEqual(["A", "B"]);
  });

  test("those at the admin token are counted apart", async () => {
    const { guard } = guarded({ maxGuesses: 1 });
    await Promise.all([guard.guess(ADA, "A", miss), guard.guessToken(BO, "A", miss)]);
    const answers = [ADA, BO].flatMap((who) => [guard.guess(who, "B", hit), guard.guessToken(who, "B", hit)]);
    expect(await reasonsOf(answers)).toEqual(["tooManyGuesses", "found", "found", "tooManyGuesses"]);
  });

  test("they come back with time, as Retry-After says", async () => {
    const { guard, world } = guarded({ maxGuesses: 1 });
    await guard.guess(ADA, "A", miss);
    world.nowMs = GUESS_PERIOD_MS - 500;
    await expect(guard.guess(ADA, "B", hit)).rejects.toMatchObject({ retryAfterSeconds: 1 });
    world.nowMs = GUESS_PERIOD_MS;
    expect(await guard.guess(ADA, "B", hit)).toBe("found");
  });
});

describe("new rooms", () => {
  test.each([
    ["maxRooms", "busy"],
    ["maxRoomsPerAddress", "tooManyRooms"],
    ["maxNewRooms", "tooManyRooms"],
  ])("asked for all at once, they do not pass %s", async (limit, reason) => {
    const { open } = guarded({ [limit]: 2 });
    expect(await reasonsOf([ADA, ADA, ADA].map(open))).toEqual([{ id: "room 1" }, { id: "room 2" }, reason]);
  });

  test("an address may open another once one of its own has closed", async () => {
    const { open, world } = guarded({ maxRoomsPerAddress: 1 });
    await open(ADA);
    expect(await reasonsOf([ADA, BO].map(open))).toEqual(["tooManyRooms", { id: "room 2" }]);
    world.rooms.delete([...world.rooms][0]);
    expect(await open(ADA)).toEqual({ id: "room 3" });
  });

  test("a maxLoad of 100 refuses none", async () => {
    const { open, world } = guarded({ maxLoad: 100 });
    world.load.busyShare = 1;
    expect(await open(ADA)).toEqual({ id: "room 1" });
  });
});

test("an address's costly jobs wait for each other, in a line of limited length, and nobody else waits", async () => {
  const { guard } = guarded();
  let finish;
  const slow = new Promise((resolve) => {
    finish = resolve;
  });
  const job = vi.fn(() => slow);
  const answers = reasonsOf(Array.from({ length: MAX_JOBS_IN_LINE + 1 }, () => guard.inTurn(ADA, job)));
  expect([await guard.inTurn(BO, hit), job.mock.calls.length]).toEqual(["found", 1]);
  finish("done");
  expect(await answers).toEqual([...Array(MAX_JOBS_IN_LINE).fill("done"), "tooManyRequests"]);
});

test("eight friends keep up their busiest for half an hour, and are never refused", async () => {
  const { guard, world, open } = guarded();
  const EMPTY_ROOM_SECONDS = 600;
  // Each has a home page with thumbnails and a list, and another page whose two players redial twice a second.
  const requestsASecond = Math.ceil(1000 / THUMBNAIL_EVERY_MS) + 1 + 2 * 2;
  const friendsSecond = async (second) => {
    for (let count = 0; count < requestsASecond; count++) guard.countRequest(ADA);
    if (second % 10 === 0) await guard.guess(ADA, "DEAD", miss).then(() => guard.inTurn(ADA, hit));
    if (second % 60 === 0) await open(ADA);
  };
  for (let second = 0; second < 1800; second++) {
    world.nowMs = 1000 * second;
    for (let friend = 0; friend < 8; friend++) {
      await friendsSecond(second);
      if (second % 90 === 0) await guard.guess(ADA, `TYPO ${friend} ${second}`, miss);
    }
    for (const room of [...world.rooms].slice(0, (-8 * EMPTY_ROOM_SECONDS) / 60)) world.rooms.delete(room);
  }
  expect(world.rooms.size).toBe(80);
});

describe("HTTP connections", () => {
  const GET = "GET / HTTP/1.1\r\nHost: caves.test\r\n\r\n";

  /** Gives a function that sends text on a new connection, and gives what first comes back before it closes. */
  async function listening(limits, proxies = [], timeouts = HTTP_TIMEOUTS) {
    const http = createServer((request, response) => request.resume().on("end", () => response.end()));
    new Connections({ ...DEFAULT_LIMITS, ...limits }, new Proxies(proxies)).watch(http, timeouts);
    await once(http.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => http.close().closeAllConnections());
    return (text) =>
      new Promise((resolve) => {
        const socket = connect(http.address().port, "127.0.0.1").on("error", () => {});
        socket
          .on("close", () => resolve({}))
          .on("data", (bytes) => resolve({ socket, status: `${bytes}`.split(" ")[1] }));
        socket.write(text);
      });
  }

  test.each(["maxConnections", "maxConnectionsPerAddress"])(
    "one past %s is closed, until another has",
    async (limit) => {
      const send = await listening({ [limit]: 2 });
      const answers = [await send(GET), await send(GET), await send(GET)];
      expect(answers.map(({ status }) => status)).toEqual(["200", "200", undefined]);
      answers[0].socket.destroy();
      await expect.poll(() => send(GET)).toMatchObject({ status: "200" });
    },
  );

  test("a named proxy may have more than one address's share", async () => {
    const send = await listening({ maxConnectionsPerAddress: 1 }, ["loopback"]);
    expect([await send(GET), await send(GET)]).toMatchObject([{ status: "200" }, { status: "200" }]);
  });

  test("one that says nothing, or never finishes its headers or its body, is closed", async () => {
    const timeouts = { ...HTTP_TIMEOUTS, headersTimeout: 50, requestTimeout: 100, connectionsCheckingInterval: 20 };
    const send = await listening({}, [], timeouts);
    const halfBody = "POST / HTTP/1.1\r\nHost: caves.test\r\nContent-Length: 9\r\n\r\n{";
    const answers = await Promise.all(["", GET.slice(0, -2), halfBody].map(send));
    expect(answers.map(({ status }) => status)).toEqual(["408", "408", "408"]);
  });
});
