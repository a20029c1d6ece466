import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { play, useServer } from "../room/visitor.ts";
import { proxyTo } from "../support/proxy.ts";

const server = useServer();
const playLink = (room) => `${room.url}/r/${room.code}`;

/** The server is in this process, so the command must not block it. */
function bot(...args) {
  const child = spawn(process.execPath, ["dist/server/main.js", "bot", ...args]);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  }
  onTestFinished(() => void child.kill());
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

const failure = (message) => ({ status: 1, stdout: "", stderr: expect.stringMatching(message) });

test("bots behind a path prefix start the round, win it, and give up their seats on Ctrl+C", async () => {
  const room = await server.openRoom();
  const proxy = await proxyTo(server.url, { prefix: "/games/caves" });
  const { child, ended } = bot(playLink({ ...room, url: proxy.url }), "--players", "2");
  await expect.poll(async () => (await room.report()).outcome).toBe("won");
  // They start it again, so they have seen it end.
  await expect.poll(async () => (await room.report()).phase).toBe("lobby");
  child.kill("SIGINT");
  const summary = /1 round finished, 1 won\.\n( {2}.+: 1 diamond, 0 rescues, 0 falls\n){2}$/;
  expect(await ended).toEqual({ status: 0, stdout: expect.stringMatching(summary), stderr: "" });
  expect((await room.report()).players).toEqual([]);
});

test("a watch link makes spectators, who leave when their seconds are up", async () => {
  const room = await server.openRoom();
  const { ended } = bot(`${room.url}/watch/${room.id}`, "--players", "9", "--seconds", "1");
  await expect.poll(room.report).toMatchObject({ spectators: 9, players: [] });
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("9 spectators joined for 1 s") });
  await expect.poll(room.report).toMatchObject({ spectators: 0 });
});

test("a full room and a locked one are named as such, and no seat stays taken", async () => {
  const room = await server.openRoom();
  const leader = await play(room);
  expect(await bot(playLink(room), "--players", "8").ended).toEqual(failure(/room is full\. Only 7 of 8 got in/));
  await expect.poll(() => leader.lobby.players.length).toBe(1);
  leader.command("lock", { isLocked: true });
  await leader.settled();
  expect(await bot(playLink(room)).ended).toEqual(failure(/room is locked/));
});

test("a bad link, a lost server and too many players each say what is wrong", async () => {
  const room = await server.openRoom();
  const proxy = await proxyTo(server.url);
  const cutOff = bot(playLink({ ...room, url: proxy.url }));
  await expect.poll(() => cutOff.output.stdout).toContain("joined");
  proxy.cut();
  const runs = [
    [bot(server.url), failure(/not a room's link/)],
    [bot(`${server.url}/r/NOSUCH`), failure(/no such room/)],
    [bot(playLink({ ...room, url: proxy.url })), failure(/^Cannot reach http:\/\/127/)],
    [bot(playLink(room), "--players", "9"), failure(/8 seats/)],
    [bot(playLink(room), "--players", "0"), { status: 2 }],
    [cutOff, { status: 1, stderr: expect.stringContaining("connection to it was lost") }],
  ];
  for (const [{ ended }, expected] of runs) expect(await ended).toMatchObject(expected);
});
