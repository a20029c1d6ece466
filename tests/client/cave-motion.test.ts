import { describe, expect, test } from "vitest";
import { DOWN, LEFT, RIGHT, UP } from "#shared/core/direction.ts";
import { Button } from "#shared/core/input.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { GHOST, STUNNED_UNTIL } from "#shared/games/cave/variables.ts";
import { correctionBetween } from "../../client/src/views/cave/corrections.ts";
import { LOOKS } from "../../client/src/views/cave/looks.ts";
import { Motion } from "../../client/src/views/cave/motion.ts";
import { playfieldOf } from "../../client/src/views/cave/playfield.ts";
import { seen } from "../../client/src/views/cave/seen.ts";
import { DOOR_FRAMES, doorVariant } from "../../client/src/views/cave/sprites/machines.ts";
import { Ground, Material } from "../../client/src/views/cave/terrain/ground.ts";
import { poseOf } from "../../client/src/views/diggers/pose.ts";
import { draw } from "../rules/picture.ts";

const STEP_MS = 4 * TICK_MS;
const cellOf = ({ width }, x, y = 0) => width * (y + 1) + 1 + x;

test("every element has a look, but for terrain and diggers", () => {
  const others = Object.keys(ELEMENTS)
    .map(Number)
    .map(seen)
    .filter((element) => !LOOKS[element]);
  expect([...new Set(others)].map((element) => ELEMENTS[element].name)).toEqual([
    "empty",
    "dirt",
    "steel wall",
    "digger",
    "brick wall",
  ]);
});

test("the view leaves out a sea of steel, and a hidden exit changes nothing of that", () => {
  const playfield = (row) => playfieldOf(draw(["######", row, "######"]).match.state);
  expect([playfield("#P.###"), playfield("#P.H#H")]).toEqual(Array(2).fill({ x: 1, y: 1, width: 4, height: 3 }));
});

describe("motion", () => {
  const xOf = (motion, x, nowMs) => motion.placeOf(cellOf(motion.state, x), nowMs).x - 1;

  test("a thing glides from the cell that it left into its own, at an even speed", () => {
    const { match } = draw(["P.."]).play("r");
    const motion = new Motion(match.state);
    motion.takeTick(match.events, 0);
    expect([0, 0.25, 0.5, 1].map((steps) => xOf(motion, 1, steps * STEP_MS))).toEqual([0, 0.25, 0.5, 1]);
  });

  test("a step that comes early goes on from where the thing is drawn", () => {
    const round = draw(["P.."]).play("r");
    const motion = new Motion(round.match.state);
    motion.takeTick(round.match.events, 0);
    motion.takeTick(round.play("r").match.events, STEP_MS / 2);
    expect([xOf(motion, 2, STEP_MS / 2), xOf(motion, 2, STEP_MS)]).toEqual([0.5, expect.closeTo(1.25)]);
  });

  test("a correction slides each digger and rock from its wrong place to its true one", () => {
    const [wrong, right] = [["  P2O "], ["2P O  "]].map((picture) => draw(picture).match.state);
    const motion = new Motion(right);
    motion.takeCorrection(wrong, 0);
    const places = (nowMs) => [1, 0, 3].map((x) => xOf(motion, x, nowMs));
    expect([places(0), places(65), places(130)]).toEqual([
      [2, 3, 4],
      [1.5, 1.5, 3.5],
      [1, 0, 3],
    ]);
  });

  test("what has no true place fades", () => {
    const [wrong, right] = [["P DO"], ["P. O"]].map((picture) => draw(picture).match.state);
    expect(correctionBetween(wrong, right)).toEqual({ slides: [], fades: [cellOf(right, 1), cellOf(right, 2)] });
  });
});

/** Plays a move a step, telling a Motion all that a view would. Time starts at 0 with the first step. */
function watched(picture, settings) {
  const round = draw(picture, settings);
  const motion = new Motion(round.match.state);
  let steps = 0;
  const play = (moves) => {
    for (const move of moves) {
      const { events } = round.play(move).match;
      const nowMs = STEP_MS * steps++;
      motion.takeTick(events, nowMs);
      events.forEach((kind, at, detail) => {
        motion.takeEvent(kind, at, detail, nowMs, false);
      });
    }
    return motion;
  };
  return { motion, play };
}

describe("a rock", () => {
  const lookAt = (motion, x, y, nowMs) => motion.momentAt(nowMs, false).rockVariantAt(cellOf(motion.state, x, y));
  /** In sixteenths of a turn, and NaN if it has become another rock. */
  const turnBetween = (before, after) => (before >> 4 === after >> 4 ? (after - before) & 15 : Number.NaN);

  test.each([
    ["PO  ", "r", 1, 2, [0, 2, 4, 4]],
    ["  OP", "l", 2, 1, [0, 14, 12, 12]],
  ])("turns the way it is pushed in %j, and keeps its angle", (row, move, from, to, turns) => {
    const { motion, play } = watched([row]);
    const before = lookAt(motion, from, 0, 0);
    play(move);
    expect([0, 0.5, 1, 50].map((steps) => turnBetween(before, lookAt(motion, to, 0, steps * STEP_MS)))).toEqual(turns);
  });

  test("turns as it rolls off another, and not as it falls", () => {
    const { motion, play } = watched([" O.P", " O..", " ..."]);
    const before = lookAt(motion, 1, 0, 0);
    expect(turnBetween(before, lookAt(play("...."), 0, 2, 9999))).toBe(12);
  });

  test("is bedded in dirt until it is dug free, and never again", () => {
    const round = draw(["....", "P.O.", "...."]);
    const { state } = round.match;
    const ground = new Ground(state, playfieldOf(state));
    const isBeddedAfter = (moves) => {
      round.play(moves);
      ground.update(playfieldOf(state));
      return ground.materialAt(3, 2) === Material.bed;
    };
    expect([".", "r", "ur"].map(isBeddedAfter)).toEqual([true, true, false]);
  });
});

describe("a door", () => {
  test("slides open and shut", () => {
    const { motion, play } = watched(["P  I ", "#i###"]);
    const frames = Array.from({ length: DOOR_FRAMES }, (_, frame) => doorVariant(0, frame, false));
    const frameAt = (nowMs) => frames.indexOf(motion.doorways.variantAt(cellOf(motion.state, 3), nowMs));
    play("r");
    expect([0, 60, 200].map(frameAt)).toEqual([0, 2, 5]);
    play("l");
    expect([300, 360, 500].map(frameAt)).toEqual([5, 3, 0]);
  });

  test("that is timed shows all its time while the plate is held, and then what is left", () => {
    const { play } = watched(["P #Z", "z###"], { doorTicks: 60 });
    const ticksLeft = ["....", "r", ".....", "l", "r...............r"].map((moves) => play(moves).doorways.ticksLeft);
    expect(ticksLeft).toEqual([60, 60, 40, 60, 0]);
  });
});

test("a ghost glides as it floats, and slides when it is corrected", () => {
  const { motion, play } = watched(["O####", " ####", "P###2"]);
  const xAt = (steps) => motion.ghosts.placeOf(0, steps * STEP_MS).x - 1;
  play(".".repeat(12));
  expect(xAt(11)).toBe(0);
  play("r");
  expect([12, 12.5, 13].map(xAt)).toEqual([0, expect.closeTo(0.5), expect.closeTo(1)]);
  motion.state.vars[GHOST]--;
  expect([14, 15].map(xAt)).toEqual([1, 0]);
});

describe("a digger", () => {
  const deedOf = (motion, nowMs) => motion.actOf(0, nowMs).deed;

  test("turns at the key press, before it has moved", () => {
    const { motion } = watched(["P"]);
    const facings = [Button.left, Button.up, Button.right, Button.down].map((pressed) => {
      motion.actors[0].takeButtons({ held: 0, pressed }, 0);
      return motion.actOf(0, 0);
    });
    expect(facings).toMatchObject([
      { isLeft: true, direction: LEFT },
      { isLeft: true, direction: UP },
      { isLeft: false, direction: RIGHT },
      { isLeft: false, direction: DOWN },
    ]);
  });

  test.each([
    ["walking", "P ", "r"],
    ["digging", "P.", "r"],
    ["digging", "P.", "R"],
  ])("is %s in %j after %j, and then stands", (deed, row, move) => {
    const motion = watched([row]).play(move);
    expect([deedOf(motion, 50), deedOf(motion, 500)]).toEqual([deed, "standing"]);
  });

  test("leans into a rock that will not move, for as long as the key is held", () => {
    const { motion } = watched(["PO#"]);
    motion.actors[0].takeButtons({ held: Button.right, pressed: Button.right }, 0);
    expect(deedOf(motion, 2000)).toBe("pushing");
    expect(poseOf(motion.actOf(0, 2000), 0, 2000, false).lean).toBeGreaterThan(0.2);
    motion.actors[0].takeButtons({ held: 0, pressed: 0 }, 2000);
    expect(deedOf(motion, 2001)).toBe("standing");
  });

  test("strains under a rock, with its hands up", () => {
    const act = watched(["O", "P"]).motion.actOf(0, 0);
    expect(act.deed).toBe("straining");
    expect(poseOf(act, 0, 0, false).frontHand.y).toBeLessThan(-12);
  });

  test("leans into a teammate who is at a heavy boulder, and reels when stunned", () => {
    const { motion } = watched(["P2W#"]);
    motion.actors[0].takeButtons({ held: Button.right, pressed: Button.right }, 0);
    expect(deedOf(motion, 0)).toBe("pushing");
    motion.state.vars[STUNNED_UNTIL] = 45;
    expect(deedOf(motion, 0)).toBe("reeling");
  });

  test("fidgets when left alone, unless the picture is calm", () => {
    const { motion } = watched(["P"]);
    const times = Array.from({ length: 60 }, (_, i) => 100 * i);
    const acts = times.map((nowMs) => motion.actOf(0, nowMs));
    const poses = (isCalm) => new Set(acts.map((act, i) => JSON.stringify(poseOf(act, 0, times[i], isCalm)))).size;
    expect([acts[20].deed, acts[40].deed]).toEqual(["standing", "fidgeting"]);
    expect([poses(false) > 20, poses(true)]).toEqual([true, 1]);
  });
});
