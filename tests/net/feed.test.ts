import { expect, test } from "vitest";
import { applyFrame } from "#shared/core/frame.ts";
import { Button } from "#shared/core/input.ts";
import { DRAWS } from "#shared/core/random.ts";
import { hashState } from "#shared/core/state.ts";
import { jiffiesLeft } from "#shared/games/cave/clock.ts";
import { decodeRound, UNASKED } from "#shared/net/messages.ts";
import { ServerMessage } from "#shared/net/protocol.ts";
import { Feed, MAX_BACKLOG_BYTES, MAX_UNFRAMED_TICKS } from "../../server/src/rooms/feed.ts";
import { draw, HATCH_STEPS, IMPORTED } from "../rules/picture.ts";

function feedOf(picture, settings) {
  const round = draw(picture, settings);
  const outlet = {
    wrap: (type, bytes) => ({ type, bytes: bytes.slice() }),
    nowMs: () => 0,
    backlogBytes: (viewer) => viewer.backlog,
    send(viewer, message) {
      if (message.type === ServerMessage.time) return;
      viewer.messages.push(message);
      if (message.type === ServerMessage.snapshot) {
        viewer.scene = decodeRound(message.bytes).scene;
      } else {
        applyFrame(viewer.scene, message.bytes);
        viewer.seenBytes += message.bytes.length;
      }
    },
  };
  const feed = new Feed(outlet, { match: round.match, clockTick: 0, needsTicks: true });
  const viewers = [];
  const addViewer = () => {
    const viewer = { sessionId: `${viewers.length}`, backlog: 0, messages: [], seenBytes: 0, asks: UNASKED };
    viewers.push(viewer);
    feed.hear(viewer, viewer);
    return viewer;
  };
  const run = (ticks) => {
    for (let i = 0; i < ticks; i++) {
      round.ticks(1);
      feed.followTick();
      for (const viewer of viewers) feed.hear(viewer, viewer);
    }
  };
  return { round, feed, addViewer, run };
}

const WIDE = [`P${".".repeat(200)}`, ...Array(50).fill(".".repeat(201))];

test("a quiet cave sends nothing, though its clock runs", () => {
  const { addViewer, run } = feedOf(WIDE);
  const viewer = addViewer();
  run(80);
  expect(viewer.messages.map(({ type }) => type)).toEqual([ServerMessage.snapshot]);
});

test("nor does a quiet imported cave, whose steps are no whole number of ticks", () => {
  const { round, addViewer, run } = feedOf(["P.OOOOOOOOO"], { ...IMPORTED, slowsWhenBusy: true, stepJiffies: 270 });
  round.wait(HATCH_STEPS + 1);
  run(1);
  const viewer = addViewer();
  run(300);
  expect(viewer.messages.length).toBe(1);
  expect(jiffiesLeft(viewer.scene.state, round.match.state.tick)).toBe(3 * round.summary.clock);
});

test("a cave full of amoeba draws hundreds of random numbers a step, and its frames stay small", () => {
  const picture = [`P#${".".repeat(36)}`, ...Array(19).fill(`##${"A".repeat(34)}..`)];
  const { round, addViewer, run } = feedOf(picture, { amoebaLimit: 880 });
  const viewer = addViewer();
  run(4 * 100);
  const sizes = viewer.messages.slice(1).map(({ bytes }) => bytes.length);
  expect([sizes.length, hashState(viewer.scene.state)]).toEqual([100, hashState(round.match.state)]);
  expect(round.match.state.vars[DRAWS]).toBeGreaterThan(100 * 600);
  expect(sizes.reduce((sum, size) => sum + size) / 100).toBeLessThan(20);
  expect(Math.max(...sizes)).toBeLessThan(50);
});

test("a move sends the cells that changed, not the grid, and is encoded once for all", () => {
  const { round, addViewer, run } = feedOf(WIDE);
  const [one, other] = [addViewer(), addViewer()];
  round.send(0, Button.right);
  run(4);
  expect(one.scene.state.cells).toEqual(round.match.state.cells);
  expect(one.messages.at(-1).bytes.length).toBeLessThan(30);
  expect(one.messages.at(-1)).toBe(other.messages.at(-1));
});

test("the random generator's table never travels", () => {
  const { round, addViewer, run } = feedOf([".....", "..C..", "....."], { enemySpeed: 1 });
  const viewer = addViewer();
  run(1600);
  expect(hashState(viewer.scene.state)).toBe(hashState(round.match.state));
  expect(Math.max(...viewer.messages.map(({ bytes }) => bytes.length))).toBeLessThan(200);
});

test("a socket that backs up is skipped, and gets the whole state when it drains", () => {
  const { round, addViewer, run } = feedOf(["O", ...Array(30).fill(" ")]);
  const [slow, quick] = [addViewer(), addViewer()];
  slow.backlog = 2 * MAX_BACKLOG_BYTES;
  run(40);
  expect([slow.messages.length, quick.messages.length]).toEqual([2, 11]);
  slow.backlog = 0;
  run(8);
  expect(slow.messages[2].type).toBe(ServerMessage.snapshot);
  expect(hashState(slow.scene.state)).toBe(hashState(round.match.state));
});

test("asking again brings no second snapshot", () => {
  const { feed, addViewer } = feedOf(["P"]);
  const viewer = addViewer();
  feed.hear(viewer, viewer);
  feed.flush();
  expect(viewer.messages).toHaveLength(1);
});

test("whoever arrives between two steps stays in step with those who were there", () => {
  const { round, addViewer, run } = feedOf(WIDE);
  const viewers = [addViewer()];
  for (let tick = 0; tick < 12; tick++) {
    round.send(0, tick % 2 ? Button.right : Button.down);
    run(1);
    viewers.push(addViewer());
  }
  run(40);
  const { cells, vars } = round.match.state;
  for (const { scene } of viewers) expect([scene.state.cells, scene.state.vars]).toEqual([cells, vars]);
});

test("in the slowest cave a change still goes out within a few ticks", () => {
  const { round, addViewer, run } = feedOf(["P.."], { stepJiffies: 3000 });
  const viewer = addViewer();
  round.send(0, Button.right);
  run(MAX_UNFRAMED_TICKS);
  expect([viewer.messages.length, viewer.scene.state.vars]).toEqual([2, round.match.state.vars]);
});

test("a player who comes back and starts their serials anew hears that the first is played, though it was the last too", () => {
  const { round, addViewer, run } = feedOf(["P.."]);
  const press = () => {
    round.match.receive(0, { tick: round.match.state.tick + 1, held: 0, pressed: Button.right, serial: 1 });
    run(4);
  };
  press();
  round.match.letGo(0);
  const viewer = addViewer();
  press();
  expect(viewer.scene.serials[0]).toBe(1);
});
