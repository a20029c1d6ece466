import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DRAWS } from "#shared/core/random.ts";
import { MAX_REPLAY_TICKS } from "#shared/core/replay.ts";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { hashState } from "#shared/core/state.ts";
import { DEFAULT_LIMITS } from "../../server/src/guard/limits.ts";
import { MAX_WAITING_REPLAYS, Referee, RefereeBusy } from "../../server/src/referee/referee.ts";
import { MAX_BUDGETED_CELLS, MAX_BUDGETED_ROOMS, roomsInTheWay } from "../../server/src/rooms/cell-budget.ts";
import { StoreError } from "../../server/src/store/store.ts";
import { checkFitness, MAX_DRAWS, MAX_EARLIER_INPUTS, MAX_UPLOADED_TEXT } from "../../server/src/takeover/fitness.ts";
import { cavemates } from "../support/command.ts";
import { getJson, postJson } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { momentAt, recorded, shipped } from "../takeover/moments.ts";
import { play, start, useServer } from "./visitor.ts";

const server = useServer();
const WON = recorded("# name=Short\n#####\n#PD.X\n#####", ["rrr"], 30);
const BROKEN_OFF = recorded("# name=Short\n#####\n#PD.X\n#####", ["r."]);

const ask = (query, body = "") => postJson(`${server.url}/api/takeovers?${query}`, body);
const upload = (replay, tick) => ask(`tick=${tick}`, formatReplay(replay));
const refusal = (status, words) => ({ status, body: { error: expect.stringContaining(words) } });
const reportOn = ({ id }) => getJson(`${server.url}/api/rooms/${id}`);
const enter = ({ body }) => play({ url: server.url, ...body });

/** The id of a run that the server has kept. */
async function keep(replay, fields) {
  const id = randomBytes(8).toString("hex");
  const listing = {
    replay: id,
    game: replay.game,
    players: 1,
    crew: [],
    playedAt: new Date().toISOString(),
    ...fields,
  };
  await server.store.save({ listing, replay, board: "none", competesFor: [], owners: [] });
  return id;
}

test.each(["cave/04-night-shift.4", "maze/02-clover.4", "well/02-sprint.4"])(
  "an upload of %s opens a hidden room at that tick",
  async (name) => {
    const replay = shipped(name);
    const answer = await upload(replay, 150);
    expect(answer).toMatchObject({ status: 201, body: { playUrl: `${server.url}/r/${answer.body.code}` } });
    expect(await reportOn(answer.body)).toMatchObject({
      game: replay.game,
      tick: 150,
      phase: "lobby",
      access: "hidden",
    });
    expect(hashState((await enter(answer)).scene.state)).toBe(hashState(momentAt(replay, 150).state));
  },
);

test("a stored run is played on its own level, and its new ending is kept, unranked, and can be taken over again", async () => {
  const crew = [{ tick: 0, seat: 0, name: "Earlier", bot: false }];
  const id = await keep({ ...BROKEN_OFF, level: { ...BROKEN_OFF.level, id: "deleted" }, crew });
  const answer = await ask(`replay=${id}&tick=6`);
  expect(await reportOn(answer.body)).toMatchObject({ level: "deleted", levelName: "Short", access: "invite" });

  const heir = await enter(answer);
  await start(heir);
  heir.tap("rr");
  await expect.poll(() => heir.lobby.run).toMatchObject({ status: "saved", unranked: "takenOver", timeRank: 0 });
  const file = await server.store.replay(heir.lobby.run.id);
  expect(parseReplay(file).replay).toMatchObject({
    takenOverAt: 6,
    result: { outcome: "won", diamonds: 1 },
    crew: [crew[0], { tick: 7, seat: 0, name: heir.lobby.players[0].name }],
  });
  expect(cavemates(["verify", "run.replay"], { cwd: scratchFolder({ "run.replay": file }) }).status).toBe(0);
  expect((await ask(`replay=${heir.lobby.run.id}&tick=7`)).status).toBe(201);
});

test("the run of a hidden room opens a hidden room", async () => {
  const { body } = await ask(`replay=${await keep(WON, { hidden: true })}&tick=1`);
  expect((await reportOn(body)).access).toBe("hidden");
});

test("an upload keeps its level's id only if the server has such a level", async () => {
  const levelAs = async (id) => (await reportOn((await upload({ ...WON, level: { ...WON.level, id } }, 1)).body)).level;
  expect([await levelAs("pair"), await levelAs("made/up")]).toEqual(["pair", ""]);
});

describe("it refuses", () => {
  test.each(["", "tick=", "tick=-1", "tick=1.5", "tick=1&tick=2", `tick=${MAX_REPLAY_TICKS + 1}`])(
    "?%s",
    async (query) => {
      expect(await ask(query, formatReplay(WON))).toMatchObject(refusal(400, "tick"));
    },
  );

  test("no replay, an unknown one, and a misspelt wish", async () => {
    expect(await ask("tick=1")).toMatchObject(refusal(400, "?replay=ID"));
    expect(await ask("tick=1&replay=nothing")).toMatchObject(refusal(404, '"nothing"'));
    expect(await ask("tick=1&replay=%00")).toMatchObject(refusal(400, "not the id"));
    expect(await ask("tick=1&reply=x")).toMatchObject(refusal(400, "reply"));
  });

  test("a damaged or too-new file", async () => {
    expect(await ask("tick=1", formatReplay(WON).slice(0, -9))).toMatchObject(refusal(422, "cut short"));
    expect(await upload({ ...WON, rules: 99 }, 1)).toMatchObject(refusal(422, "newer"));
    expect(await upload({ ...WON, level: { ...WON.level, text: "?" } }, 1)).toMatchObject(refusal(422, "level"));
  });

  test("the tick on which the ending is decided, and not the one before", async () => {
    expect((await upload(WON, WON.result.ticks - 1)).status).toBe(201);
    expect(await upload(WON, WON.result.ticks)).toMatchObject(refusal(409, "already decided"));
  });

  test("a cave that is won while a teammate has yet to follow", async () => {
    const followed = recorded("######\n#2PD.X\n######", ["rrr", "..."], 10);
    expect(await upload(followed, 20)).toMatchObject(refusal(409, "already decided"));
  });

  test("a tick after a round was broken off, and not its last", async () => {
    const { ticks } = BROKEN_OFF.result;
    expect((await upload(BROKEN_OFF, ticks)).status).toBe(201);
    expect(await upload(BROKEN_OFF, ticks + 1)).toMatchObject(refusal(422, `it ends at ${ticks}`));
  });

  test("an upload of one byte too many", async () => {
    const padded = (bytes) => ask("tick=1", formatReplay(WON).padEnd(bytes));
    expect((await padded(DEFAULT_LIMITS.maxUploadBytes)).status).toBe(201);
    expect(await padded(DEFAULT_LIMITS.maxUploadBytes + 1)).toMatchObject(
      refusal(413, `${DEFAULT_LIMITS.maxUploadBytes} bytes`),
    );
  });

  test("an uploaded level of one row too many, though not a stored one", async () => {
    const field = (height) => {
      const rows = ["#PDX".padEnd(100, "#"), ...Array(height - 2).fill("#".repeat(100))];
      return recorded(["#".repeat(100), ...rows].join("\n"), ["."]);
    };
    expect((await upload(field(100), 1)).status).toBe(201);
    expect(await upload(field(101), 1)).toMatchObject(refusal(413, "10000 cells"));
    expect((await ask(`tick=1&replay=${await keep(field(101))}`)).status).toBe(201);
  });

  test("a moment of one random number too many", () => {
    const moment = momentAt(WON, 1);
    moment.state.vars[DRAWS] = MAX_DRAWS;
    checkFitness(moment, 1, false);
    moment.state.vars[DRAWS]++;
    expect(() => checkFitness(moment, 1, false)).toThrow("too many random numbers");
  });

  test("an uploaded level of one character too many, though not a stored one", () => {
    const moment = momentAt(WON, 1);
    const padded = (length) => ({ ...moment, level: { ...moment.level, text: moment.level.text.padEnd(length) } });
    checkFitness(padded(MAX_UPLOADED_TEXT), 1, true);
    checkFitness(padded(MAX_UPLOADED_TEXT + 1), 1, false);
    expect(() => checkFitness(padded(MAX_UPLOADED_TEXT + 1), 1, true)).toThrow(`${MAX_UPLOADED_TEXT} characters`);
  });

  test("one input too many before the moment", async () => {
    const repeated = (count) => upload({ ...WON, inputs: Array(count).fill(WON.inputs[0]) }, 1);
    expect((await repeated(MAX_EARLIER_INPUTS)).status).toBe(201);
    expect(await repeated(MAX_EARLIER_INPUTS + 1)).toMatchObject(refusal(413, "too many inputs"));
  });

  test("one cell or one room too many, unless deserted rooms make way", () => {
    const moment = momentAt(WON, 1);
    const others = MAX_BUDGETED_CELLS - moment.state.cells.length;
    const [older, newer] = ["older", "newer"].map((id) => ({ id, cells: 1, isDeserted: true }));
    expect(roomsInTheWay(moment.state.cells.length, [{ cells: others - 1 }, older])).toEqual([]);
    expect(roomsInTheWay(moment.state.cells.length, [{ cells: others - 1 }, older, newer])).toEqual([older]);
    expect(() => roomsInTheWay(moment.state.cells.length, [{ cells: others + 1 }, older])).toThrow(
      `${MAX_BUDGETED_CELLS} cells`,
    );
    const full = Array(MAX_BUDGETED_ROOMS).fill({ cells: 1 });
    expect(roomsInTheWay(moment.state.cells.length, full.slice(1))).toEqual([]);
    expect(() => roomsInTheWay(moment.state.cells.length, full)).toThrow(`${MAX_BUDGETED_ROOMS} rooms`);
  });

  test("a stored replay while the database is lost, though not an upload", async () => {
    const lost = vi.spyOn(server.store, "replay").mockRejectedValue(new StoreError("lost"));
    onTestFinished(() => lost.mockRestore());
    expect(await ask("tick=1&replay=any")).toMatchObject(refusal(503, "Try again"));
    expect((await upload(WON, 1)).status).toBe(201);
  });

  test("one replay too many in the queue", async () => {
    const referee = new Referee();
    const queued = Array.from({ length: MAX_WAITING_REPLAYS }, () => referee.play(formatReplay(WON)));
    await expect(referee.play(formatReplay(WON))).rejects.toThrow(RefereeBusy);
    for (const { moment } of await Promise.all(queued)) expect(moment.tick).toBe(WON.result.ticks);
    expect((await referee.play(formatReplay(WON), 1)).moment.tick).toBe(1);
  });

  test("a replay that takes too long", async () => {
    const thread = join(scratchFolder({ "thread.mjs": "for (;;);" }), "thread.mjs");
    expect(await new Referee(thread, 100).play("")).toEqual({ error: expect.stringContaining("0.1 seconds") });
  });
});

test("at the limit the oldest deserted room makes way, and one that has gone on to a level does not count", async () => {
  for (const room of server.site.directory.budgetedRooms()) server.site.directory.closeRoom(room);
  const [played, movedOn, deserted] = [await upload(WON, 1), await upload(WON, 1), await upload(WON, 1)];
  await enter(played);
  const leader = await enter(movedOn);
  leader.command("pick", { level: "pair" });
  await leader.leave();
  await expect
    .poll(() => server.site.directory.budgetedRooms())
    .toMatchObject([{ id: played.body.id }, { id: deserted.body.id }]);

  for (let count = 2; count < MAX_BUDGETED_ROOMS; count++) await upload(WON, 1);
  expect(await reportOn(deserted.body)).toHaveProperty("phase");
  expect((await upload(WON, 1)).status).toBe(201);
  const reports = await Promise.all([played, movedOn, deserted].map(({ body }) => reportOn(body)));
  expect(reports.map(({ phase }) => phase)).toEqual(["lobby", "lobby", undefined]);
  expect(server.site.directory.budgetedRooms()).toHaveLength(MAX_BUDGETED_ROOMS);
});
