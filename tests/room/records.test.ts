import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { atDifficulty } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { loadCatalogue } from "../../server/src/levels/catalogue.ts";
import { boardOf } from "../../server/src/store/board.ts";
import { StoreError } from "../../server/src/store/store.ts";
import { numbersOf, range, runOf, saveAll, unrankedRun } from "../store/runs.ts";
import { cavemates, FIXTURE_LEVELS } from "../support/command.ts";
import { getJson, postJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { play, start, useServer, watch } from "./visitor.ts";

const catalogue = loadCatalogue([FIXTURE_LEVELS, "tests/fixtures/sets", "levels/well"], () => {});
const server = useServer({ catalogue });
const records = (query) => getJson(`${server.url}/api/records?${query}`);
const ownRuns = async (body) => (await postJson(`${server.url}/api/runs`, body)).body;
const boardAt = (id, difficulty = 1) => boardOf(id, atDifficulty(catalogue.get(id), difficulty));
const ownerNamed = (name) => name.padEnd(32, "0");

async function previewOf(path, headers) {
  const response = await fetch(server.url + path, { headers });
  const html = await response.text();
  const tag = (key) => new RegExp(`"og:${key}" content="([^"]*)"`).exec(html)[1];
  return { status: response.status, html, title: tag("title"), description: tag("description") };
}

/** Its exit is two steps from the entrance. */
async function winDoorstep(player, access = "invite") {
  const room = await server.openRoom({ level: "zero-quota", access });
  const leader = await play(room, player);
  const spectator = await watch(room);
  await start(leader);
  leader.tap("rr");
  await expect.poll(() => spectator.lobby.run.status).toBe("saved");
  return { ...spectator.lobby.run, seen: JSON.stringify([spectator.lobby, await room.report()]) };
}

describe("a round that the server has played", () => {
  test("is a record, in the showcase and its owner's list, with a replay that verifies", async () => {
    const owner = ownerNamed("winner");
    const { id, seen, players } = await winDoorstep({ name: '"><img src=x>$&', owner });
    const lists = [
      await records("level=zero-quota"),
      await getJson(`${server.url}/api/replays`),
      (await ownRuns({ owner })).runs,
    ];
    for (const list of lists) {
      expect(list).toContainEqual(
        expect.objectContaining({ replay: id, levelName: "Doorstep", outcome: "won", players }),
      );
    }
    expect(await ownRuns({ owner: ownerNamed("stranger") })).toEqual({ runs: [], hasMore: false });

    const response = await fetch(`${server.url}/api/replays/${id}`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "application/json; charset=utf-8",
      "content-disposition": `attachment; filename=cavemates-${id}.replay`,
      "cache-control": "private, no-cache",
    });
    const file = await response.text();
    const unchanged = { "If-None-Match": response.headers.get("etag"), "Cache-Control": "max-age=0" };
    expect((await fetch(response.url, { headers: unchanged })).status).toBe(304);
    const plain = await fetch(response.url, { headers: { "Accept-Encoding": "identity" } });
    expect([response, plain].map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null]);
    expect(await plain.text()).toBe(file);
    const { jsonLines } = cavemates(["verify", join(scratchFolder({ "won.replay": file }), "won.replay"), "--json"]);
    expect(jsonLines()).toMatchObject([{ ok: true, outcome: "won" }]);

    const preview = await previewOf(`/replay/${id}`);
    expect(preview).toMatchObject({ status: 200, title: "Doorstep: a Cavemates replay" });
    expect(preview.description).toMatch(/^Won in 0:\d\d\.\d\d by &#34;&#62;&#60;img src=x&#62;\$&#38;\. Score: /);
    expect(seen + file + preview.html + JSON.stringify(lists)).not.toContain(owner);
  });

  test("in a hidden room is in no list but its owner's, and its preview tells nothing", async () => {
    const owner = ownerNamed("hider");
    const { id } = await winDoorstep({ name: "Secretive", owner }, "hidden");
    const listed = [await records("level=zero-quota"), await getJson(`${server.url}/api/replays`)];
    expect(JSON.stringify(listed)).not.toContain(id);
    expect((await ownRuns({ owner })).runs).toMatchObject([{ replay: id, unranked: "hidden" }]);
    expect((await fetch(`${server.url}/api/replays/${id}`)).status).toBe(200);
    const { status, html } = await previewOf(`/replay/${id}`);
    expect(status).toBe(200);
    expect(html).not.toMatch(/Secretive|Doorstep/);
  });

  test("with a computer teammate is marked, and left out for people only", async () => {
    const room = await server.openRoom({ level: "zero-quota" });
    const team = [await play(room), await play(room, { bot: true })];
    await start(team[0]);
    const keepWalking = () => {
      for (const player of team) player.tap("r");
      return team[0].lobby.run.status;
    };
    await expect.poll(keepWalking).toBe("saved");
    expect(await records("level=zero-quota&players=2")).toMatchObject([
      { rank: 1, bots: true, crew: [{ bot: false }, { bot: true }] },
    ]);
    expect(await records("level=zero-quota&players=2&peopleOnly=true")).toEqual([]);
  });
});

test("each team size has its own places, by time unless the score is asked for", async () => {
  const board = boardAt("pair");
  await saveAll(server.store, [
    runOf(1, { board, ticks: 90, score: 1 }),
    runOf(2, { board, ticks: 95, score: 2 }),
    runOf(3, { board, ticks: 80, score: 3, players: 2 }),
    runOf(4, { board, ticks: 70, score: 2, players: 2 }),
  ]);
  const placesIn = async (query) => (await records(query)).map(({ replay, rank }) => `${rank} ${replay}`);
  expect(await placesIn("level=pair")).toEqual(["1 run-1", "2 run-2", "1 run-4", "2 run-3"]);
  expect(await placesIn("level=pair&by=score&players=2")).toEqual(["1 run-3", "2 run-4"]);
});

test("a changed level starts a new table, and the old replay stays", async () => {
  const before = readFileSync(join(FIXTURE_LEVELS, "lanes.txt"), "utf8").replace("time=600", "time=500");
  const [{ level }] = parseLevels(before, "lanes");
  await saveAll(server.store, [runOf(11, { board: boardOf("lanes", level) }), runOf(12, { board: boardAt("lanes") })]);
  expect(numbersOf(await records("level=lanes"))).toEqual([12]);
  expect((await fetch(`${server.url}/api/replays/run-11`)).status).toBe(200);
});

test("each difficulty has its own table", async () => {
  const [id] = [...catalogue].find(([, { harder }]) => harder.length > 0);
  await saveAll(server.store, [runOf(21, { board: boardAt(id) }), runOf(22, { board: boardAt(id, 3) })]);
  expect(numbersOf(await records(`level=${id}`))).toEqual([21]);
  expect(numbersOf(await records(`level=${id}&difficulty=3`))).toEqual([22]);
});

test("an endless well is ranked by score", async () => {
  const endless = { board: boardAt("01-endless"), competesFor: ["score"] };
  await saveAll(server.store, [runOf(31, { ...endless, score: 5 }), runOf(32, { ...endless, score: 9 })]);
  expect(numbersOf(await records("level=01-endless"))).toEqual([32, 31]);
});

test("the daily cave is today's, and an earlier day keeps its own table", async () => {
  const recordOf = async (wanted, number) => {
    const { id, name, text } = await getJson(`${server.url}/api/levels/${wanted}`);
    await server.store.save(runOf(number, { board: boardOf(id, parseLevels(text, name)[0].level) }));
    const found = numbersOf(await records(`level=${wanted}`));
    // Midnight may have come between the two requests.
    return (await getJson(`${server.url}/api/levels/${wanted}`)).id === id ? found : recordOf(wanted, number + 100);
  };
  expect(await recordOf("daily/2026-03-04", 41)).toEqual([41]);
  expect(await recordOf("daily", 42)).toBeOneOf([[42], [142]]);
});

test("a browser's runs come in pages, the newest first", async () => {
  const owner = ownerNamed("regular");
  await saveAll(
    server.store,
    range(51, 54).map((number) => unrankedRun(number, { owners: [owner] })),
  );
  const first = await ownRuns({ owner, limit: 2 });
  const second = await ownRuns({ owner, limit: 2, before: first.runs[1].replay });
  expect([first, second].map(({ runs, hasMore }) => [...numbersOf(runs), hasMore])).toEqual([
    [54, 53, true],
    [52, 51, false],
  ]);
});

test.each([
  ["records", 400, '"level": name one level'],
  ["records?level=pair&level=yard", 400, '"level": name one level'],
  ["records?level=nowhere", 404, 'There is no level "nowhere"'],
  ["records?level=daily/2999-01-01", 404, "not out yet"],
  ["records?level=endless/9/9/9", 404, "endless/DIFFICULTY/PLAYERS/SEED"],
  ["records?level=pair&players=9", 400, '"players": it must be a whole number from 1 to 8'],
  ["records?level=pair&players=two", 400, '"players": it must be a whole number from 1 to 8'],
  ["records?level=pair&by=luck", 400, '"by"'],
  ["records?level=pair&peopleOnly=maybe", 400, '"peopleOnly"'],
  ["records?level=pair&difficulty=2", 400, 'the highest for "pair" is 1'],
  ["records?level=01-endless&by=time", 400, "only its score is ranked"],
  ["replays/missing", 404, "There is no such replay"],
  ["replays/%00%0d%0a", 404, "There is no such replay"],
])("GET /api/%s is a %i", async (route, status, message) => {
  const response = await fetch(`${server.url}/api/${route}`);
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(message)]);
});

test.each([
  [{}, "owner"],
  [{ owner: "short" }, "owner"],
  [{ owner: ownerNamed("a"), limit: 101 }, "limit"],
  [{ owner: ownerNamed("a"), before: "\0" }, "before"],
])("asking for the runs of %j is a 400", async (body, field) => {
  expect(await postJson(`${server.url}/api/runs`, body)).toEqual({
    status: 400,
    body: { error: expect.stringContaining(field) },
  });
});

test.each([
  ["/tv", "en", 200, "Cavemates TV"],
  ["/records?level=pair", "zh", 200, "Cavemates 纪录榜"],
  ["/replay", "en", 200, "A Cavemates replay"],
  ["/replay/missing", "en", 404, "Cavemates"],
])("the page %s in %s is a %i, previewed as %s", async (path, language, status, title) => {
  expect(await previewOf(path, { "Accept-Language": language })).toMatchObject({ status, title });
});

test("while the store is out of order the routes say so, without its details, and pages still come", async () => {
  for (const call of ["records", "showcase", "gzippedReplay", "run", "runsOf"]) {
    const spy = vi.spyOn(server.store, call).mockRejectedValue(new StoreError("db.internal refuses"));
    onTestFinished(() => spy.mockRestore());
  }
  const refusal = { status: 503, body: { error: "The server's storage is out of order. Try again later." } };
  for (const route of ["records?level=pair", "replays", "replays/run-1"]) {
    const response = await fetch(`${server.url}/api/${route}`);
    expect({ status: response.status, body: await response.json() }).toEqual(refusal);
  }
  expect(await postJson(`${server.url}/api/runs`, { owner: ownerNamed("a") })).toEqual(refusal);
  expect(await previewOf("/replay/run-1")).toMatchObject({ status: 200, title: "A Cavemates replay" });
});
