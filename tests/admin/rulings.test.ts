import { expect, onTestFinished, test, vi } from "vitest";
import { Rulings } from "../../server/src/admin/rulings.ts";
import { IN_MEMORY } from "../../server/src/store/location.ts";
import { ENDED_RULING_KEPT_MS, StoreError } from "../../server/src/store/store.ts";
import { storeOn } from "../store/databases.ts";
import { runOf } from "../store/runs.ts";
import { newNetwork } from "./network.ts";

const HOUR_MS = 3_600_000;
const ADDRESS = "203.0.113.7";
const BAN = { kind: "ban", text: ADDRESS };

/** Servers that share a store, a network and a clock. */
function newCluster() {
  const [store, join] = [storeOn({ location: IN_MEMORY }), newNetwork()];
  const cluster = { store, nowMs: Date.UTC(2026, 0, 1), trouble: undefined };
  const troubled = Object.fromEntries(
    ["rulings", "saveRulings", "sweep"].map((call) => [call, (...args) => cluster.trouble?.() ?? store[call](...args)]),
  );
  cluster.start = async (aheadMs = 0) => {
    const peers = join();
    const rulings = new Rulings(troubled, peers, () => cluster.nowMs + aheadMs);
    onTestFinished(() => rulings.close());
    await rulings.open();
    return Object.assign(rulings, { peers, onBar: vi.fn() });
  };
  return cluster;
}

const fail = () => Promise.reject(new StoreError("it is down"));

test("a ban and an announcement hold on every server at once, and end by themselves", async () => {
  const cluster = newCluster();
  const [a, b] = [await cluster.start(), await cluster.start()];
  await a.rule(BAN, HOUR_MS);
  await a.rule({ kind: "announcement", text: "First" }, Infinity);
  await b.rule({ kind: "announcement", text: "Second" }, 2 * HOUR_MS);
  expect([a.onBar.mock.calls.length, b.onBar.mock.calls.length]).toEqual([1, 1]);
  const stateAfter = (ms) => {
    cluster.nowMs += ms;
    return [b.isBanned(ADDRESS), a.announcement];
  };
  expect([HOUR_MS - 1, 1, HOUR_MS].map(stateAfter)).toEqual([
    [true, "Second"],
    [false, "Second"],
    [false, ""],
  ]);
});

test("a barred name is known in any case, spacing or width, but not as part of another", async () => {
  const rulings = await newCluster().start();
  await rulings.rule({ kind: "name", text: "Big Boß" }, Infinity);
  const disguises = ["big boß", "BIGBOSS", "B i g  B o s s", "Ｂig\u200dBo\u00adss", "Big\u3164Boss"];
  expect(disguises.filter((name) => !rulings.barsName(name))).toEqual([]);
  expect(["Big", "Big Bossa", ""].filter((name) => rulings.barsName(name))).toEqual([]);
  await rulings.rule({ kind: "name", text: "bigboss" }, 0);
  expect(rulings.barsName("Big Boß")).toBe(false);
});

test("a server that missed the news hears it from the store, and never brings a lifted ban back", async () => {
  const cluster = newCluster();
  const [fast, b, cutOff] = [await cluster.start(HOUR_MS), await cluster.start(), await cluster.start()];
  cutOff.peers.isCutOff = true;
  await fast.rule(BAN, Infinity);
  expect(cutOff.isBanned(ADDRESS)).toBe(false);
  await cutOff.catchUp();
  expect([cutOff.isBanned(ADDRESS), cutOff.onBar.mock.calls.length]).toEqual([true, 1]);

  await b.rule(BAN, 0);
  cutOff.peers.isCutOff = false;
  for (const server of [b, cutOff, fast]) await server.catchUp();
  expect([fast, b, cutOff, await cluster.start()].filter((server) => server.isBanned(ADDRESS))).toEqual([]);

  cluster.nowMs += ENDED_RULING_KEPT_MS + 2 * HOUR_MS;
  await b.rule({ kind: "ban", text: "203.0.113.8" }, Infinity);
  await fast.catchUp();
  expect((await cluster.store.rulings()).rulings).toMatchObject([{ text: "203.0.113.8" }]);
});

test("while storage is down a ruling holds, reaches a new server, and is saved and swept by whichever is left", async () => {
  const cluster = newCluster();
  await cluster.store.save(runOf(1));
  cluster.trouble = fail;
  const first = await cluster.start();
  await first.rule({ kind: "name", text: "Ada" }, Infinity);
  const second = await cluster.start();
  expect(await second.report()).toMatchObject({ rulings: [{ text: "Ada" }], areSaved: false });

  first.peers.isCutOff = true;
  cluster.trouble = undefined;
  await second.catchUp();
  await expect.poll(() => second.report()).toMatchObject({ areSaved: true, isSweeping: false });
  expect((await cluster.store.run("run-1")).crew).toMatchObject([{ name: "???" }]);
});

test("a server starts while storage hangs, and takes the rulings up when it answers", async () => {
  const cluster = newCluster();
  await cluster.store.saveRulings([{ ...BAN, note: "", madeAtMs: 1, endsAtMs: cluster.nowMs + 1 }], cluster.nowMs);
  let answer;
  cluster.trouble = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  const rulings = await cluster.start();
  expect(rulings.isBanned(ADDRESS)).toBe(false);
  answer(cluster.store.rulings());
  await expect.poll(() => rulings.isBanned(ADDRESS)).toBe(true);
});
