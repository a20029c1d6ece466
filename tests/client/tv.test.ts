import { describe, expect, test } from "vitest";
import {
  Channel,
  CREDITS_MS,
  LOOK_EVERY_MS,
  SHUN_MS,
  TUNING_PATIENCE_MS,
} from "../../client/src/screens/tv/channel.ts";
import { DEMO_COUNT, demo } from "../../client/src/screens/tv/demos.ts";
import { LEAST_STAY_MS, LULL_MS, livelinessOf } from "../../client/src/screens/tv/liveliness.ts";
import { Reel } from "../../client/src/screens/tv/reel.ts";

const STEP_MS = 500;
const LOOK_MS = LOOK_EVERY_MS + 2 * STEP_MS;
const PLAYING = { phase: "playing", activePeople: 1, activeBots: 0, spectators: 0, televisions: 0 };
const room = (id, fields) => ({ id, ...PLAYING, ...fields });

describe("liveliness", () => {
  const of = (fields) => livelinessOf(room("", fields));

  test("a person outweighs any bots and viewers; then bots count, and viewers", () => {
    expect(of()).toBeGreaterThan(of({ activePeople: 0, activeBots: 8, spectators: 1000 }));
    expect(of({ activeBots: 1 })).toBeGreaterThan(of());
    expect(of({ spectators: 1 })).toBeGreaterThan(of());
  });

  test("a television adds nothing", () => {
    expect(of({ spectators: 3, televisions: 3 })).toBe(of());
  });

  test.each([{ phase: "lobby" }, { phase: "paused" }, { phase: "ended" }, { activePeople: 0, spectators: 50 }])(
    "a room with %o has none",
    (fields) => expect(of(fields)).toBe(0),
  );
});

/** `tv.rooms` is what the server lists, or nothing while it is down. */
function television(rooms) {
  const tv = { rooms, nowMs: 0, films: 0, sockets: new Set(), answers: true };
  tv.channel = new Channel({
    nowMs: () => tv.nowMs,
    listRooms: async () => tv.rooms,
    nextFilm: async () => ({ name: `film ${++tv.films}` }),
    play: () => ({ lobby: { phase: "playing", access: "hidden" }, leave() {} }),
    watch() {
      const source = { state: tv.answers && {}, lobby: { access: "invite" }, leave: () => tv.sockets.delete(source) };
      tv.sockets.add(source);
      return source;
    },
  });
  /** Gives what is on after that time. */
  tv.after = async (ms) => {
    for (let passed = 0; passed < ms; passed += STEP_MS) {
      tv.nowMs += STEP_MS;
      tv.channel.update();
      await new Promise(setImmediate);
    }
    return tv.channel.show?.roomId ?? tv.channel.show?.film.name;
  };
  return tv;
}

describe("the channel", () => {
  test("plays replays one after another, goes live when someone plays, and back when the room is gone", async () => {
    const tv = television([room("a", { phase: "lobby" })]);
    expect(await tv.after(LOOK_MS)).toBe("film 1");
    tv.channel.show.source.lobby.phase = "ended";
    expect([await tv.after(CREDITS_MS), await tv.after(STEP_MS)]).toEqual(["film 1", "film 2"]);
    tv.rooms = [room("a")];
    expect(await tv.after(LOOK_MS)).toBe("a");
    tv.rooms = [];
    expect([await tv.after(LOOK_MS), tv.sockets.size]).toEqual(["film 3", 0]);
  });

  test("opens on the liveliest room, and leaves it only after a while for one that is clearly livelier", async () => {
    const tv = television([room("a"), room("b", { activePeople: 2 })]);
    expect([await tv.after(STEP_MS), tv.films]).toEqual(["b", 0]);
    tv.rooms[0].activePeople = 3;
    expect([await tv.after(LEAST_STAY_MS - LOOK_MS), await tv.after(2 * LOOK_MS)]).toEqual(["b", "a"]);
    Object.assign(tv.rooms[1], { activePeople: 3, spectators: 9 });
    expect([await tv.after(3 * LEAST_STAY_MS), tv.sockets.size]).toEqual(["a", 1]);
  });

  test.each([{ phase: "ended" }, { phase: "paused" }, { activePeople: 0 }])(
    "stays a little with a room that turns %o, though another is lively",
    async (lull) => {
      const tv = television([room("a")]);
      await tv.after(2 * LEAST_STAY_MS);
      tv.rooms = [room("a", lull), room("b")];
      expect([await tv.after(LULL_MS - LOOK_MS), await tv.after(2 * LOOK_MS)]).toEqual(["a", "b"]);
    },
  );

  test.each([{ lobby: { access: "hidden" } }, { ending: { reason: "serverStopped" } }])(
    "leaves at once a room that says %o",
    async (word) => {
      const tv = television([room("a")]);
      await tv.after(STEP_MS);
      Object.assign(tv.channel.show.source, word);
      expect([await tv.after(STEP_MS), tv.sockets.size]).toEqual(["film 1", 0]);
    },
  );

  test("sits out a lost request, plays on through an outage, and finds the restarted server's rooms", async () => {
    const tv = television([room("a")]);
    await tv.after(STEP_MS);
    tv.rooms = undefined;
    expect([await tv.after(LOOK_MS), await tv.after(LULL_MS), tv.sockets.size]).toEqual(["a", "film 1", 0]);
    tv.rooms = [room("b")];
    expect(await tv.after(LOOK_MS)).toBe("b");
  });

  test("keeps its picture while a room does not answer, and gives that room up", async () => {
    const tv = television([]);
    await tv.after(STEP_MS);
    Object.assign(tv, { rooms: [room("a")], answers: false });
    expect([await tv.after(LOOK_MS), tv.sockets.size]).toEqual(["film 1", 1]);
    expect([await tv.after(TUNING_PATIENCE_MS), tv.sockets.size]).toEqual(["film 1", 0]);
  });

  test("skips to the next room, then to replays, and comes back to a skipped room later", async () => {
    const tv = television([room("a", { activePeople: 2 }), room("b")]);
    const shown = [await tv.after(STEP_MS)];
    for (let skips = 0; skips < 3; skips++) {
      tv.channel.skip();
      shown.push(await tv.after(STEP_MS));
    }
    expect([...shown, await tv.after(SHUN_MS + LOOK_MS)]).toEqual(["a", "b", "film 1", "film 2", "a"]);
  });

  test("opens nothing once it is off, even for an answer that was on its way", async () => {
    const tv = television([room("a")]);
    await tv.after(STEP_MS);
    Object.assign(tv, { rooms: [room("b")], nowMs: tv.nowMs + LOOK_MS });
    tv.channel.update();
    tv.channel.switchOff();
    await tv.after(LOOK_MS);
    expect([tv.sockets.size, tv.films]).toEqual([0, 0]);
  });
});

describe("the reel", () => {
  /** A run is a letter, and "x" has lost its replay. A demo is its number. */
  async function filmsOf(letters, count) {
    const reel = new Reel({
      bestRuns: async () => [...letters].map((replay) => ({ replay })),
      replayOf: async ({ replay }) => (replay === "x" ? undefined : replay),
      demo: String,
    });
    let films = "";
    while (films.length < count) films += (await reel.next()).opened;
    return films;
  }

  test.each([
    ["no runs", "", "0123"],
    ["a few runs", "ab", "ab0ab1"],
    ["plenty of runs", "abcdef", "abcdefab"],
    ["a run that cannot be played", "axb", "a0b1a"],
  ])("with %s", async (_, runs, films) => expect(await filmsOf(runs, films.length)).toBe(films));

  test("the demos are wins in every game, and go round", () => {
    const demos = Array.from({ length: DEMO_COUNT }, (_, count) => demo(count).replay);
    expect(new Set(demos.map(({ game, result }) => `${game} ${result.outcome}`))).toEqual(
      new Set(["cave won", "maze won", "well won"]),
    );
    expect(demo(DEMO_COUNT).replay).toEqual(demos[0]);
  });
});
