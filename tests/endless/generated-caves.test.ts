import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CaveMaker, MAX_WAITING_ORDERS } from "../../server/src/endless/cave-maker.ts";
import { GeneratedCaves, MAX_KEPT_CAVES } from "../../server/src/endless/generated-caves.ts";
import { wishOf } from "../../server/src/endless/wish.ts";
import { scratchFolder } from "../support/scratch.ts";

const NOON = Date.parse("2026-03-01T12:00Z");
const countingQuarry = () => ({ make: vi.fn(async () => "####\n#PDX\n####") });

describe("ids", () => {
  test("the daily cave changes at midnight UTC", () => {
    const [before, after] = ["2026-03-01T18:59:59.999-05:00", "2026-03-01T19:00-05:00"].map((time) =>
      wishOf("daily", Date.parse(time)),
    );
    expect([before.id, after.id]).toEqual(["daily/2026-03-01", "daily/2026-03-02"]);
    expect(before.order).not.toEqual(after.order);
    expect(wishOf("daily/2026-03-01", Date.parse("2031-01-01")).order).toEqual(before.order);
  });

  test.each([
    ["endless", /^endless\/3\/1\/\d+$/],
    ["endless/5", /^endless\/5\/1\/\d+$/],
    ["endless/1/8", /^endless\/1\/8\/\d+$/],
    ["endless/2/4/4294967295", /^endless\/2\/4\/4294967295$/],
  ])("%s stands for %s", (wanted, id) => {
    expect(wishOf(wanted, NOON).id).toMatch(id);
  });

  test.each([
    ["daily/2026-03-02", "not out yet: it is 2026-03-01"],
    ...["daily/2026-02-30", "daily/2026-13-01", "daily/", "daily/today"].map((id) => [id, "a date that exists"]),
    ...["0/1/1", "6/1/1", "3/9/1", "3/1/4294967296", "3/1/-1", "3/1/01", "3/1/1/1", ""].map((rest) => [
      `endless/${rest}`,
      "difficulty 1 to 5",
    ]),
  ])("%s is refused", (wanted, reason) => {
    expect(() => wishOf(wanted, NOON)).toThrow(reason);
  });
});

describe("the caves that are kept", () => {
  test("equal requests share one cave, at once or later", async () => {
    const maker = countingQuarry();
    const caves = new GeneratedCaves(maker, () => NOON);
    await Promise.all([caves.find("daily"), caves.find("daily/2026-03-01")]);
    expect(caves.get(await caves.find("daily"))).toMatchObject({ quota: 1 });
    expect(maker.make).toHaveBeenCalledTimes(1);
  });

  test("past the limit, the one that was asked for longest ago goes", async () => {
    const caves = new GeneratedCaves(countingQuarry());
    for (const seed of [...Array(MAX_KEPT_CAVES).keys(), 0, MAX_KEPT_CAVES]) await caves.find(`endless/1/1/${seed}`);
    expect([0, 1, 2].map((seed) => caves.get(`endless/1/1/${seed}`) !== undefined)).toEqual([true, false, true]);
  });

  test("a failure is not kept", async () => {
    const maker = countingQuarry();
    maker.make.mockRejectedValueOnce(new Error("no cave"));
    const caves = new GeneratedCaves(maker);
    await expect(caves.find("endless/1/1/1")).rejects.toThrow("no cave");
    expect(await caves.find("endless/1/1/1")).toBe("endless/1/1/1");
  });
});

describe("the maker", () => {
  const THREAD = `import { parentPort } from "node:worker_threads";
    parentPort.on("message", ({ seed }) => {
      if (seed === "crash") throw new Error("crash");
      while (seed === "hang");
      parentPort.postMessage("cave " + seed);
    });`;

  function quarryWith(patienceMs) {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    return new CaveMaker(join(scratchFolder({ "thread.mjs": THREAD }), "thread.mjs"), patienceMs);
  }
  const answersOf = (maker, seeds) =>
    Promise.all(seeds.map((seed) => maker.make({ seed }).catch(({ message }) => message)));

  test("a crash costs only the order in hand", async () => {
    expect(await answersOf(quarryWith(), [1, "crash", 2])).toEqual([
      "cave 1",
      "The cave could not be made. Try again.",
      "cave 2",
    ]);
  });

  test("a thread that hangs is given up", async () => {
    await expect(quarryWith(100).make({ seed: "hang" })).rejects.toThrow("could not be made");
  });

  test("today's cave is made even past the limit", async () => {
    const caves = new GeneratedCaves();
    const others = Array.from({ length: MAX_WAITING_ORDERS }, (_, seed) => caves.find(`endless/1/1/${seed}`));
    const [late, daily] = [caves.find("endless/1/1/99"), caves.find("daily")];
    await expect(late).rejects.toThrow("its limit");
    expect(await daily).toMatch(/^daily\//);
    await Promise.all(others);
  });

  test("an order past the limit is refused, and those before and after it are made", async () => {
    const maker = quarryWith();
    const seeds = [...Array(MAX_WAITING_ORDERS).keys()];
    expect(await answersOf(maker, [...seeds, 99])).toEqual([
      ...seeds.map((seed) => `cave ${seed}`),
      expect.stringContaining(`its limit of ${MAX_WAITING_ORDERS} caves`),
    ]);
    expect(await maker.make({ seed: 99 })).toBe("cave 99");
  });
});
