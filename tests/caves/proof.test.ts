import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Presence, packInput } from "#shared/core/input.ts";
import { judgeProof, MAX_PROOF_INPUTS, MAX_PROOF_TICKS } from "#shared/games/proof.ts";
import { levelIn, recorded, shipped } from "../takeover/moments.ts";

const CAVE = "######\n#P.D.X\n######\n";
const WIN = recorded(CAVE, ["rrrr"]);
const reasonFor = (text, replay) => judgeProof(levelIn(text), replay).reason;

test("every shipped cave and maze is proved by one of its own replays", () => {
  const names = readdirSync("levels", { recursive: true }).filter((name) => /^(cave|maze).*\.replay$/.test(name));
  const replays = names.map((name) => shipped(name.replace(".replay", "")));
  const proved = replays.filter((replay) => "replay" in judgeProof(levelIn(replay.level.text), replay));
  const levelsOf = (some) => new Set(some.map(({ level }) => level.name));
  expect(levelsOf(proved)).toEqual(levelsOf(replays));
  expect(proved.length).toBeGreaterThan(30);
});

test("a proof is kept without its names, and on the text that was sent", () => {
  const text = `# name=Renamed theme=frost\n${CAVE}`;
  const { replay } = judgeProof(levelIn(text), { ...WIN, crew: [{ tick: 0, seat: 0, name: "Secret", bot: false }] });
  expect(replay.level.text).toBe(text);
  expect(JSON.stringify(replay)).not.toContain("Secret");
});

describe("no proof is a replay", () => {
  test("that only claims a win", () => {
    const short = recorded(CAVE, ["rr"]);
    expect(reasonFor(CAVE, { ...short, result: WIN.result })).toBe("notWon");
  });

  test("of the same map with kinder settings", () => {
    expect(reasonFor(`# time=1\n${CAVE}`, WIN)).toBe("otherCave");
  });

  test("with a luckier seed", () => {
    expect(reasonFor(CAVE, { ...WIN, seed: WIN.seed + 1 })).toBe("otherSeed");
  });

  test("with a house rule", () => {
    expect(reasonFor(CAVE, recorded(CAVE, ["rrrr"], 4, { friendlyStun: true }))).toBe("unfair");
  });

  test("of a team that the level is not for", () => {
    const text = `# players=2-4\n${CAVE}`;
    expect(reasonFor(text, recorded(text, ["rrrr"]))).toBe("wrongTeam");
  });

  test("in which a player comes late", () => {
    const inputs = [...WIN.inputs, [2, 1, packInput(Presence.here)]].sort(([a], [b]) => a - b);
    expect(reasonFor(CAVE, { ...WIN, inputs })).toBe("unfair");
  });

  test("that needs a shield", () => {
    const text = "# lives=0\n######\n#O####\n# ####\n#P.D.X\n######\n";
    const shielded = recorded(text, [".....rrrr"]);
    const moves = recorded(CAVE, [".....rrrr"]);
    const inputs = moves.inputs.map(([tick, seat, input]) => [tick, seat, input | packInput(Presence.shielded)]);
    expect(reasonFor(text, { ...shielded, inputs, result: moves.result })).toBe("unfair");
  });

  test("past the limits", () => {
    const inputs = Array.from({ length: MAX_PROOF_INPUTS + 1 }, (_, tick) => [tick, 0, packInput(Presence.here)]);
    expect(reasonFor(CAVE, { ...WIN, inputs })).toBe("tooLong");
    const text = `# time=9999\n${CAVE}`;
    const idle = recorded(text, ["."]);
    expect(reasonFor(text, { ...idle, result: { ...idle.result, ticks: MAX_PROOF_TICKS + 1 } })).toBe("tooLong");
  });
});
