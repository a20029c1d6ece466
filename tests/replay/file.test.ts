import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_INPUT } from "#shared/core/input.ts";
import { MAX_LEVEL_BYTES } from "#shared/core/level.ts";
import { MAX_CREW_ENTRIES, MAX_RECORDED_INPUTS } from "#shared/core/replay.ts";
import { formatReplay, MAX_REPLAY_BYTES, parseReplay, replayFrom } from "#shared/core/replay-file.ts";
import { openReplay } from "#shared/games/open-replay.ts";
import { Showing } from "../../client/src/screens/replay/showing.ts";
import { readReplayFile } from "../../client/src/sources/replay-disk.ts";
import { openRecording } from "../../client/src/sources/replay-recordings.ts";
import { GOLDEN } from "./checkpoints.ts";

const textOf = (name) => readFileSync(`${GOLDEN}/${name}.replay`, "utf8");
const MAZE = textOf("maze-team");
const maze = JSON.parse(MAZE);
const SET = readFileSync("tests/fixtures/recordings.bd", "utf8");
const read = (content) => readReplayFile(new File([content], "dropped"));
const ada = { tick: 0, seat: 0, name: "Ada", bot: false };

function open(json) {
  const parsed = replayFrom(json);
  return "error" in parsed ? parsed : openReplay(parsed.replay);
}

test.each(
  [
    [{ format: 2 }, "tooNew", "format 2"],
    [{ rules: 99 }, "tooNew", "rules version 99"],
    [{ game: "chess" }, "tooNew", 'no game called "chess"'],
    [{ format: "1" }, "notReplay", '"format"'],
    [{ seed: 2 ** 32 }, "damaged", '"seed"'],
    [{ level: { ...maze.level, text: "#?#" } }, "damaged", "the level in this replay"],
    [{ level: { ...maze.level, name: "x".repeat(1001) } }, "damaged", '"level.name"'],
    [{ inputs: [[0, 0, 65536], null] }, "damaged", '"inputs.1": expected a tick'],
    [{ inputs: [[0, 0, 0.5]] }, "damaged", '"inputs.0": expected a tick'],
    [
      {
        inputs: [
          [5, 0, 0],
          [4, 0, 0],
        ],
      },
      "damaged",
      '"inputs.1": the ticks are out of order',
    ],
    [{ inputs: [[99999, 0, 0]] }, "damaged", "after the last one"],
    [{ inputs: [[0, 4, 65536]] }, "damaged", '"inputs.0": a maze has no seat 4'],
    [{ inputs: [[0, 8, 65536]] }, "damaged", "no game has a seat 8"],
    [{ inputs: [[0, 0, 65536 + 64]] }, "damaged", "65600 is no input"],
    [{ inputs: [[0, 0, 2 ** 32 + 65536]] }, "damaged", "is no input"],
    [{ inputs: [[0, 0, 1]] }, "damaged", "1 is no input"],
    [{ inputs: Array(MAX_RECORDED_INPUTS + 1).fill(0) }, "damaged", '"inputs": Too big'],
    [{ crew: [{ ...ada, seat: 5 }] }, "damaged", '"crew.0": a maze has no seat 5'],
    [{ crew: Array(MAX_CREW_ENTRIES + 1).fill(ada) }, "damaged", '"crew": Too big'],
    [{ playedAt: "2026-02-30T00:00:00Z" }, "damaged", '"playedAt"'],
  ].map(([change, kind, says]) => ({ change, kind, says })),
)("a replay is refused as $kind: $says", ({ change, kind, says }) => {
  expect(open({ ...maze, ...change })).toEqual({ kind, error: expect.stringContaining(says) });
});

test("a level's name is made printable and short", () => {
  const { replay } = open({ ...maze, level: { ...maze.level, name: `a\u202e\n${"x".repeat(500)}` } });
  expect(replay.level.name).toBe(`a  ${"x".repeat(56)}…`);
});

test("a crew's names are made printable and short, and are otherwise left alone", () => {
  const crew = ["<img src=x>", "a\u202e\nb", "x".repeat(500)].map((name) => ({ ...ada, name }));
  const names = open({ ...maze, crew }).replay.crew.map(({ name }) => name);
  expect(names).toEqual(["<img src=x>", "a  b", `${"x".repeat(39)}…`]);
});

describe.each(["cave-menagerie", "cave-imported", "maze-team", "well-team"])(
  "%s, with anything in any place,",
  (name) => {
    const sound = JSON.parse(textOf(name));
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.integer(),
      fc.nat(9),
      fc.constantFrom(2 ** 32 - 1, 2 ** 53, 1e308),
    );
    const path = fc.constantFrom(
      ...Object.keys(sound).map((key) => [key]),
      ...["level", "result", "houseRules"].flatMap((key) => Object.keys(sound[key]).map((part) => [key, part])),
      ...[0, 1, 2].map((index) => ["inputs", 3, index]),
      ["crew"],
      ["takenOverAt"],
    );
    /** Any presence may follow any other, which no room would record. */
    const input = fc
      .nat(2 ** 18)
      .map((bits) => bits & MAX_INPUT)
      .map((bits) => (bits >> 16 ? bits : 0));
    const inputs = fc.array(fc.tuple(fc.nat(300), fc.nat(3), input), { maxLength: 200, size: "max" });

    function expectRefusedOrPlayed(json) {
      const opened = open(json);
      if ("error" in opened) return expect(opened.error).not.toMatch(/undefined is|\[object/);
      const { source, marks } = new Showing(opened, undefined);
      source.playback.work(() => source.playback.scout.state.tick < 400);
      expect(marks.all.map((mark) => marks.labelOf(mark)).join()).not.toMatch(/undefined|NaN/);
      expect(parseReplay(formatReplay(opened.replay))).toEqual({ replay: opened.replay });
    }

    test("is refused or plays", () => {
      const holds = (place, value) => {
        const json = structuredClone(sound);
        place.slice(0, -1).reduce((part, key) => part[key], json)[place.at(-1)] = value;
        expectRefusedOrPlayed(json);
      };
      fc.assert(fc.property(path, odd, holds), { seed: 1, numRuns: 150 });
    });

    test("plays whatever its inputs and its seed", () => {
      const holds = (changes, seed) => {
        const json = { ...sound, seed, inputs: changes.sort(([a], [b]) => a - b) };
        expect(open(json)).toHaveProperty("level");
        expectRefusedOrPlayed(json);
      };
      fc.assert(fc.property(inputs, fc.integer(), holds), { seed: 1, numRuns: 40 });
    });
  },
);

describe("a dropped file", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["a byte-order mark and CRLF", `\ufeff${MAZE.replaceAll("\n", "\r\n")}`],
    ["UTF-16", utf16(`\ufeff${MAZE}`)],
    ["UTF-16, big end first and unmarked", utf16(MAZE).swap16()],
  ])("may have %s", async (_, content) => {
    expect((await read(content)).replay).toEqual(parseReplay(MAZE).replay);
  });

  test.each([
    ["empty", "", "notReplay"],
    ["a picture", readFileSync("client/public/brand/icon-48.png"), "notReplay"],
    ["a level", maze.level.text, "notReplay"],
    ["cut short", MAZE.slice(0, 900), "damaged"],
    ["caves with no recordings", SET.replace(/\[(replay|demo)\].*?\[\/\1\]/gs, ""), "noRecordings"],
    ["a set with no caves", "[BDCFF]\n[/BDCFF]", "unplayable"],
    ["a set that is too big", SET + " ".repeat(MAX_LEVEL_BYTES), "tooBig"],
  ])("that is %s is refused", async (_, content, kind) => {
    expect(await read(content)).toMatchObject({ kind });
  });

  test("that is too big is not read, and one that cannot be read says so", async () => {
    const arrayBuffer = () => Promise.reject(new Error("gone"));
    expect(await readReplayFile({ size: MAX_REPLAY_BYTES + 1, arrayBuffer })).toEqual({ kind: "tooBig" });
    expect(await readReplayFile({ size: MAX_REPLAY_BYTES, arrayBuffer })).toEqual({ kind: "unreadable" });
  });

  test("of caves gives its recordings, each of which becomes a replay or says why not", async () => {
    const { recordings } = await read(Buffer.from(SET, "latin1"));
    const seen = await Promise.all(
      recordings.map(async (recording) => {
        const { replay, error } = await openRecording(recording);
        return [
          recording.cave.name,
          recording.number,
          error ?? `${replay.result.outcome} on ${replay.level.difficulty}`,
        ];
      }),
    );
    expect(seen).toEqual([
      ["Café corner", 1, "won on 2"],
      ["Café corner", 2, "playing on 1"],
      ["Café corner", 3, expect.stringMatching(/^line 24: the player gives up/)],
      ["Sour", 1, expect.stringMatching(/^line \d+: .*ACID/i)],
    ]);
  });
});
