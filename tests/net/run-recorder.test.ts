import { describe, expect, test, vi } from "vitest";
import { Button } from "#shared/core/input.ts";
import { playReplay, resultOf } from "#shared/core/replay.ts";
import { formatReplay, parseReplay } from "#shared/core/replay-file.ts";
import { parseLevels } from "#shared/games/games.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { SCORE } from "#shared/games/well/variables.ts";
import { NO_RUN } from "#shared/net/runs.ts";
import { MAX_LOGGED_ARRIVALS } from "../../server/src/runs/logbook.ts";
import { SimulatedRoom } from "./simulation.ts";

const TEXTS = {
  cave: "# time=900\n#######\n#PDX..#\n#.....#\n#2....#\n#######",
  rock: "# time=900 diamonds=0\n#####\n##O##\n## ##\n## ##\n## ##\n##PX#\n#####",
  brief: "# time=1\n#####\n#PD.X\n#####",
  well: "# game=well",
  "endless/1/1/7": "#####\n#PDX#\n#####",
};
const LEVELS = new Map(Object.entries(TEXTS).map(([id, text]) => [id, parseLevels(text, id)[0].level]));

function roomWith(level, ...players) {
  const room = new SimulatedRoom(LEVELS);
  for (const options of players) room.join(options);
  room.command("pick", { level });
  return room;
}

/** The first player holds a key until the round ends. */
function finish(room, button = "right") {
  room.clients[0].match.press({ held: Button[button], pressed: Button[button] }, room.clients[0].nowMs);
  room.time.until(() => room.rounds.phase === "ended");
  return room.kept.at(-1);
}

function expectToVerify(replay) {
  const { game, level, replay: read } = openReplay(parseReplay(formatReplay(replay)).replay);
  expect(read).toEqual(replay);
  expect(resultOf(game, playReplay(game, level, read))).toEqual(replay.result);
}

test("a won round is kept once, ranked, with its players and their browsers", () => {
  const room = roomWith("cave", { owner: "secret" }, {});
  room.command("rename", { name: "<img src=x>" });
  room.start();
  const { listing, replay, competesFor, owners } = finish(room);
  room.join({ owner: "too late" });
  room.time.run(2000);

  expect(room.kept).toHaveLength(1);
  expect({ competesFor, owners }).toEqual({ competesFor: ["time", "score"], owners: ["secret"] });
  expect(listing).toMatchObject({ level: "cave", players: 2, outcome: "won", bots: false, unranked: undefined });
  expect(listing.hidden).toBe(false);
  expect(listing.crew).toMatchObject([{ seat: 0, name: "<img src=x>" }, { seat: 1 }]);
  expect(JSON.stringify([listing, replay, room.party.lobby])).not.toContain("secret");
  expectToVerify(replay);
});

test("the time is that of the first exit, however long the others take", () => {
  const room = roomWith("cave", {}, {});
  let wonTick;
  room.onTick = () => {
    if (room.rounds.match.game.outcome(room.state) === "won") wonTick ??= room.state.tick;
  };
  room.start();
  const { listing, replay } = finish(room);
  expect(listing.ticks).toBe(wonTick);
  expect(replay.result.ticks).toBeGreaterThan(wonTick);
});

test("joins, drops and leaves are in the replay, and whoever took part counts toward the team", () => {
  const room = roomWith("cave", {}, {});
  room.start();
  room.time.run(500);
  const arrivedTick = room.state.tick + 1;
  const bot = room.join({ isBot: true });
  room.time.run(500);
  bot.disconnect({ isGoodbye: true });
  room.clients[1].disconnect();
  room.time.run(4000);
  const { listing, replay } = finish(room);
  expect(listing).toMatchObject({ players: 3, bots: true, unranked: undefined });
  expect(replay.crew.map(({ tick, seat, bot }) => [tick, seat, bot])).toEqual([
    [0, 0, false],
    [0, 1, false],
    [arrivedTick, 2, true],
  ]);
  expectToVerify(replay);
});

test("someone who comes after the first exit is in the replay, but not in the team", () => {
  const room = roomWith("cave", {}, {});
  room.start();
  room.clients[0].match.press({ held: Button.right, pressed: Button.right }, room.clients[0].nowMs);
  room.time.until(() => room.rounds.match.game.outcome(room.state) === "won");
  room.join({ isBot: true });
  const { listing, replay } = finish(room);
  expect(listing).toMatchObject({ players: 2, bots: false, crew: [{ seat: 0 }, { seat: 1 }] });
  expect(replay.crew).toHaveLength(3);
});

test("someone who comes and goes in a pause has not taken part", () => {
  const room = roomWith("cave", {});
  room.start();
  room.time.run(200);
  room.command("pause");
  room.join({ isBot: true, owner: "visitor" }).disconnect({ isGoodbye: true });
  room.command("resume");
  room.time.until(() => room.rounds.phase === "playing");
  expect(finish(room)).toMatchObject({ listing: { players: 1, bots: false }, owners: [] });
});

test("a crowd that passes through is named only so far, and a bot among it is still marked", () => {
  const room = roomWith("cave", {});
  room.start();
  for (let arrival = 0; arrival <= MAX_LOGGED_ARRIVALS; arrival++) {
    const socket = { sessionId: `passer ${arrival}`, down: { send() {} } };
    room.party.join(socket, { role: "player", token: socket.sessionId, isBot: arrival === MAX_LOGGED_ARRIVALS });
    room.time.run(40);
    room.party.part(socket, true);
  }
  const { listing, replay } = finish(room);
  expect([replay.crew.length, listing.bots]).toEqual([MAX_LOGGED_ARRIVALS, true]);
  expectToVerify(replay);
});

describe("a round is kept, but unranked,", () => {
  test.each([
    ["a retry", (room) => room.command("start")],
    ["another level", (room) => room.command("pick", { level: "well" })],
    ["the room's end", (room) => room.party.runRecorder.close()],
  ])("when %s breaks it off", (_, breakOff) => {
    const room = roomWith("cave", {});
    room.start();
    room.time.run(1000);
    breakOff(room);
    expect(room.kept).toMatchObject([
      { listing: { level: "cave", outcome: "playing", unranked: "unfinished" }, competesFor: [] },
    ]);
    expectToVerify(room.kept[0].replay);
  });

  test("when it is lost", () => {
    const room = roomWith("brief", {});
    room.start();
    expect(finish(room, "left")).toMatchObject({ listing: { outcome: "timeout", unranked: "unfinished" } });
  });

  test("when it is won in an endless cave", () => {
    const room = roomWith("endless/1/1/7", {});
    room.start();
    expect(finish(room)).toMatchObject({ listing: { outcome: "won", unranked: "oneOff" }, competesFor: [] });
  });

  test("when an endless well ends without a point", () => {
    const room = roomWith("well", {});
    room.start();
    expect(finish(room, "down")).toMatchObject({ listing: { score: 0, unranked: "unfinished" }, competesFor: [] });
  });

  test("and hidden, when it is lost in a hidden room", () => {
    const room = roomWith("brief", {});
    room.command("access", { access: "hidden" });
    room.start();
    expect(finish(room, "left").listing).toMatchObject({ unranked: "unfinished", hidden: true });
  });

  test("when a shield has stopped a death", () => {
    const room = roomWith("rock", {});
    room.start();
    room.rounds.match.welcomeBack();
    room.time.until(() => room.summary.savedByShield);
    expect(finish(room)).toMatchObject({ listing: { outcome: "won", unranked: "shielded" }, competesFor: [] });
  });

  test("when its room was hidden for any part of it, even a pause", () => {
    const room = roomWith("cave", {});
    room.start();
    room.time.run(200);
    room.command("pause");
    for (const access of ["hidden", "invite"]) room.command("access", { access });
    room.command("resume");
    room.time.until(() => room.rounds.phase === "playing");
    expect(finish(room)).toMatchObject({ listing: { unranked: "hidden", hidden: true }, competesFor: [] });
  });
});

test("a round that never began is not kept", () => {
  const room = roomWith("cave", {}, {});
  room.command("start");
  room.time.run(500);
  room.command("pick", { level: "well" });
  room.party.runRecorder.close();
  expect(room.kept).toEqual([]);
});

test("an endless well competes for score alone", () => {
  const room = roomWith("well", {});
  room.start();
  room.state.vars[SCORE] = 1;
  const { listing, competesFor } = finish(room, "down");
  expect([listing.outcome, listing.unranked, competesFor]).toEqual(["dead", undefined, ["score"]]);
});

test("an endless well's replay has the seed that was drawn", () => {
  const room = roomWith("well", {});
  room.start();
  expectToVerify(finish(room, "down").replay);
});

describe("the lobby", () => {
  const RANKS = { timeRank: 1, scoreRank: 4 };

  test("says that a run is saved only when the store has, and also if that is late", () => {
    const room = roomWith("cave", {});
    room.start();
    const { receipt, listing } = finish(room);
    const told = () => {
      room.time.run(200);
      return room.clients[0].lobby.current.run;
    };
    expect(told()).toEqual({ ...NO_RUN, status: "saving" });
    receipt();
    expect(told()).toEqual({ ...NO_RUN, status: "unsaved" });
    receipt(RANKS);
    expect(told()).toEqual({ status: "saved", id: listing.replay, players: 1, unranked: "", ...RANKS });
  });

  test("does not take the last round's receipt for this one's", () => {
    const room = roomWith("cave", {});
    room.start();
    const first = finish(room);
    room.start();
    expect(room.party.lobby.run).toEqual(NO_RUN);
    finish(room);
    first.receipt(RANKS);
    expect(room.party.lobby.run.status).toBe("saving");
    expect(room.kept.map(({ isAwaited }) => isAwaited)).toEqual([false, true]);
    room.party.runRecorder.close();
    expect(room.kept[1].isAwaited).toBe(false);
  });

  test("has a hidden run's id only while the room is hidden", () => {
    const room = roomWith("cave", {});
    room.command("access", { access: "hidden" });
    room.start();
    const { receipt, listing } = finish(room);
    receipt(RANKS);
    expect(room.party.lobby.run.id).toBe(listing.replay);
    room.command("access", { access: "open" });
    expect(room.party.lobby.run).toMatchObject({ status: "saved", id: "" });
  });

  test("says when a round was too long for a replay", () => {
    const room = roomWith("cave", {});
    room.start();
    vi.spyOn(room.rounds.match, "fitsInReplay", "get").mockReturnValue(false);
    finish(room);
    expect([room.kept, room.party.lobby.run.status]).toEqual([[], "tooLong"]);
  });
});
