// What a cave sounds like, and from where.

import { describe, expect, test, vi } from "vitest";
import { DIAMOND_BLAST } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { FRIENDLY_STUN, STATUS, Status } from "#shared/games/cave/variables.ts";
import { SOUNDS } from "../../client/src/games/cave/sounds.ts";
import { channels } from "./sound-desk.ts";
import { effects, heard, listen } from "./sound-rig.ts";

vi.mock("../../client/src/audio/desk.ts", () => import("./sound-desk.ts"));

describe("what is heard", () => {
  test.each([
    ["walking", ["P  "], "rr", []],
    ["digging", ["P.."], "rr", ["dig", "dig"]],
    ["pushing", ["PO "], "rrrrrrrrrrrrrrrrrrrrrrrr", ["push"]],
    ["a rock that rolls and lands", ["P#O ", "##B "], "....", ["rockLands"]],
    ["a diamond that lands", ["P#D", "## "], "...", ["diamondLands"]],
    ["collecting", ["PD"], "r", ["collect"]],
    ["a squashed enemy", ["P#O", "## ", "##E"], "..", ["squash"]],
    ["a magic wall", ["P#O", "## ", "##M"], "...", ["magicWall"]],
    ["a growing wall", ["P#- "], "..", ["wallGrows"]],
    ["a plate and its door", ["P  #I", "#i###"], "r.r.", ["plateDown", "doorOpens", "plateUp", "doorShuts"]],
    ["a key and its lock", ["PrR"], "rr", ["takeKey", "unlock"]],
    ["a lock without its key", ["PR"], "rr", []],
    ["straining alone", ["PW "], "rr", ["strain"]],
    ["a heavy boulder that lands", ["P#W", "## "], "...", ["heavyLands"]],
    ["your own fall, which loses the round", ["O", " ", "P"], "....", ["ownFall", "lost", "explosion"]],
  ])("%s", (_, picture, moves, expected) => {
    listen(picture, { lives: 0, enemySpeed: 50 }).play(moves);
    expect(heard().toSorted()).toEqual(expected.toSorted());
  });

  test("two push a heavy boulder", () => {
    listen(["2PW "]).play("r", "r");
    expect(heard()).toEqual(["heavyPush"]);
  });

  test("a timed door is silent while its plate is held, then ticks, faster at the end", () => {
    const round = listen(["P #Z", "z###"], { doorTicks: 120 }).wait(40);
    expect(heard()).toEqual([]);
    const ticksAfter = (ticks) => round.ticks(ticks) && heard().filter((name) => name === "doorTicks").length;
    round.play("r");
    expect([59, 60, 60].map(ticksAfter)).toEqual([1, 5, 5]);
    expect(heard().at(-1)).toBe("doorShuts");
  });

  test("a teammate's rock stuns with a bonk", () => {
    const round = listen(["#O", "P.", "#2"]);
    round.source.state.vars[FRIENDLY_STUN] = 1;
    round.play("R...");
    expect(heard()).toContain("stun");
  });

  test("a ghost hears from where it floats, and its rescue is heard", () => {
    const gap = " ".repeat(30);
    const round = listen([`O#${"#".repeat(30)}`, ` #${"#".repeat(30)}`, `P${gap}2`]).wait(12);
    round.play("r".repeat(28));
    expect(effects().at(-1)).toMatchObject({ gain: 1, tones: SOUNDS.ghost.tones });
    round.play("", "l".repeat(31));
    expect(heard().slice(-2)).toEqual(["rescue", "enter"]);
  });

  test("a butterfly bursts with a shower of diamonds", () => {
    const { sound, frame } = listen(["P  "]);
    sound.onEvent(CaveEvent.exploded, 7, DIAMOND_BLAST);
    frame();
    expect(heard()).toEqual(["explosion", "shower"]);
  });

  test("amoeba bubbles as it grows", () => {
    listen(["P#A   ", "##    "]).wait(200);
    expect(heard()).toContain("amoebaGrows");
  });

  test("a digger is heard coming back, however far from the fall", () => {
    const gap = " ".repeat(30);
    listen([`#${"#".repeat(30)}O`, `#${"#".repeat(30)}.`, `P${gap}.`], { lives: 1 })
      .play(`${"r".repeat(31)}ud`)
      .wait(40);
    expect(heard().slice(-3)).toEqual(["ownFall", "explosion", "enter"]);
  });

  test("diamonds in quick succession rise, and start low again after a rest", () => {
    listen(["PDDDD"]).play("rrr").wait(15).play("r");
    expect(effects().map(({ pitch }) => Math.round(12 * Math.log2(pitch)))).toEqual([0, 2, 4, 0]);
  });

  test.each(["X", "H"])("exit %s opens from nowhere, and going out wins", (exit) => {
    listen([`PD   ${exit}`], { quota: 1 }).play("rrrrr");
    expect(heard()).toEqual(["exitOpens", "collect", "goOut", "won"]);
    expect(effects()[0]).toMatchObject({ gain: 1, pan: 0 });
  });
});

describe("placing", () => {
  /** A landing at `x`, with diggers at 30 and 70. */
  function landingAt(x, own, prepare) {
    const { sound, source, frame } = listen([`${" ".repeat(30)}P${" ".repeat(39)}2${" ".repeat(30)}`], { own });
    prepare?.(source.state.vars);
    frame(900);
    channels.length = 0;
    sound.onEvent(CaveEvent.landed, source.state.width + 1 + x, 0);
    frame();
    return effects().at(0);
  }

  test("a sound fades with distance, and comes from its side", () => {
    const [here, left, right, beyond] = [30, 24, 45, 55].map((x) => landingAt(x, [0]));
    expect([here.gain, here.pan, beyond]).toEqual([1, 0, undefined]);
    expect([left.pan < 0, right.pan > 0, left.gain < 1, right.gain < left.gain]).toEqual([true, true, true, true]);
  });

  test("two at a screen, a spectator and a digger who is out hear from the nearest digger", () => {
    const goOut = (vars) => vars.set([Status.out], STATUS);
    const gains = [landingAt(70, [0]), landingAt(70, [0, 1]), landingAt(70, []), landingAt(70, [0], goOut)];
    expect(gains.map((effect) => effect?.gain)).toEqual([undefined, 1, 1, 1]);
  });

  test("a teammate's fall is heard in full at any distance, and its explosion is not", () => {
    const gap = "#".repeat(100);
    listen([`#${gap}O`, `#${gap} `, `P${gap}2`]).wait(4);
    expect(heard()).toEqual(["teammateFall"]);
    expect(effects()[0]).toMatchObject({ gain: 1, pan: 0.75 });
  });
});
