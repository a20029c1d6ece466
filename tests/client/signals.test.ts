import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Button } from "#shared/core/input.ts";
import { SIGNAL_BURST, SIGNAL_REFILL_MS } from "#shared/net/signals.ts";
import { PAD_FACES, PadButton, signalByPad } from "../../client/src/input/pad-signals.ts";
import { SignalControls } from "../../client/src/input/signal-controls.ts";
import { isTap } from "../../client/src/input/taps.ts";
import { RoomSender } from "../../client/src/screens/room/signals/room-sender.ts";
import { caveGeography as geography } from "../../client/src/views/cave/geography.ts";
import { clearSide, sightOf } from "../../client/src/views/signals/perch.ts";
import { SignalBoard } from "../../client/src/views/signals/signal-board.ts";
import { draw } from "../rules/picture.ts";

const { up, right, secondary } = Button;

/** A player at (5, 5), who can see as far as column 9. */
function player() {
  const seen = { held: 0, sent: [], cell: { x: 5, y: 5 } };
  const controls = new SignalControls({
    press: ({ held }) => Object.assign(seen, { held }),
    ping: (kind, { x, y }) => seen.sent.push(`${kind} ${x},${y}`),
    emote: (kind) => seen.sent.push(kind),
    ownCell: () => seen.cell,
    canMark: ({ x }) => x <= 9,
  });
  return { controls, seen };
}

describe("a ping's key", () => {
  test("marks the digger's own cell as it comes up, and does not stop a digger who is running", () => {
    const { controls, seen } = player();
    controls.press("KeyD", right);
    controls.aim("Digit3", "danger");
    controls.press("KeyD", right);
    seen.cell = { x: 6, y: 5 };
    controls.release("Digit3");
    expect(seen).toMatchObject({ held: right, sent: ["danger 6,5"] });
  });

  test("is steered while the digger stands still, and a direction that is still down walks it nowhere", () => {
    const { controls, seen } = player();
    controls.press("KeyD", right);
    controls.aim("Digit1", "here");
    controls.press("KeyW", up);
    controls.release("Digit1");
    controls.press("KeyW", up);
    expect(seen).toMatchObject({ held: 0, sent: ["here 5,4"] });
    controls.release("KeyW");
    controls.press("KeyW", up);
    expect(seen.held).toBe(up);
  });

  test("runs on under a held direction, after a pause, as far as the player can see", () => {
    const { controls } = player();
    controls.aim("Digit1", "here");
    controls.press("KeyD", right);
    const columns = [0, 100, 300, 400, 500, 600].map((nowMs) => {
      controls.update(nowMs);
      return controls.aimed.cell.x;
    });
    expect(columns).toEqual([6, 6, 7, 8, 9, 9]);
  });

  test("sends nothing when the window loses the keyboard", () => {
    const { controls, seen } = player();
    controls.aim("Digit1", "here");
    controls.releaseAll();
    controls.release("Digit1");
    expect(seen.sent).toEqual([]);
  });
});

describe("a gamepad", () => {
  const Y = secondary | PAD_FACES.Y;

  /** Each number is the buttons that are down at one look. */
  function work(...looks) {
    const { controls, seen } = player();
    const forDigger = looks.map((down, i) => signalByPad(controls, "pad", down & ~(looks[i - 1] ?? 0), down));
    return { sent: seen.sent, givesUp: forDigger.some((pressed) => pressed & secondary) };
  }

  test.each([
    ["the shoulder alone is a here", [PadButton.ping, 0], ["here 5,5"], false],
    [
      "a face button under the shoulder is one other ping",
      [PadButton.ping, PadButton.ping | Y, Y, 0],
      ["go 5,5"],
      false,
    ],
    ["a face button under the trigger is an emote", [PadButton.emote, PadButton.emote | Y, 0], ["cheer"], false],
    ["a face button alone is the digger's", [Y, 0], [], true],
  ])("%s", (_, looks, sent, givesUp) => {
    expect(work(...looks)).toEqual({ sent, givesUp });
  });
});

test.each([
  ["a quick one", { x: 100, y: 100 }, { x: 104, y: 97, atMs: 90 }, true],
  ["one at the rim, by the controls", { x: 6, y: 100 }, { x: 6, y: 100, atMs: 90 }, false],
  ["one that slides", { x: 100, y: 100 }, { x: 140, y: 100, atMs: 90 }, false],
  ["one that rests", { x: 100, y: 100 }, { x: 100, y: 100, atMs: 2000 }, false],
])("whether a touch is a tap: %s", (_, down, lift, expected) => {
  expect(isTap({ ...down, atMs: 0 }, lift, { width: 300, height: 300 })).toBe(expected);
});

describe("what goes to the room", () => {
  function senderIn(state) {
    const sent = [];
    const source = { state, own: [{ seat: 0 }], command: (_, signal) => sent.push(signal) };
    return { sent, sender: new RoomSender(source, 0, { shows: () => true, geography }) };
  }

  test("a ghost's own cell is where it floats, not where it fell", () => {
    const round = draw(["O....", " ....", "P...2"]).wait(12);
    const { sender } = senderIn(round.match.state);
    const fallen = sender.ownCell();
    round.play("uu");
    expect(sender.ownCell()).toEqual({ x: fallen.x, y: fallen.y - 2 });
  });

  test("a signal over the limit is held back, with a word to the player", () => {
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const { sender, sent } = senderIn(undefined);
    for (let i = 0; i <= SIGNAL_BURST; i++) sender.emote("laugh");
    expect([sent.length, sender.isCoolingDown(0)]).toEqual([SIGNAL_BURST, true]);
    clock.mockReturnValue(2 * SIGNAL_REFILL_MS);
    sender.emote("sorry");
    expect([sent.at(-1).kind, sender.isCoolingDown(performance.now())]).toEqual(["sorry", false]);
  });
});

describe("what is drawn", () => {
  test("is each seat's newest ping and newest emote, for a few seconds", () => {
    const board = new SignalBoard();
    board.post(0, { type: "ping", kind: "here", at: 1 }, 0);
    board.post(1, { type: "ping", kind: "wait", at: 1 }, 0);
    board.post(0, { type: "emote", kind: "sorry" }, 0);
    board.post(0, { type: "ping", kind: "go", at: 2 }, 2000);
    const kindsAt = (nowMs) => board.showing(nowMs).map(({ signal }) => signal.kind);
    expect([2000, 5000, 9000].map(kindsAt)).toEqual([["wait", "sorry", "go"], ["go"], []]);
  });

  test.each([
    [["...", ".P.", "..."], { x: 0, y: -1 }],
    [[".O.", ".PE", "..."], { x: -1, y: 0 }],
    [["OOO", "EPE", "DDD"], undefined],
  ])("a badge for the digger in %j sits on side %j", (picture, side) => {
    const { state } = draw(picture).match;
    const sender = new RoomSender({ state, own: [{ seat: 0 }] }, 0, { geography });
    expect(clearSide(sightOf(geography, state), { x: 0, y: 0, width: 9, height: 9 }, sender.ownCell(), [])).toEqual(
      side,
    );
  });
});
