// Whether checking proofs makes a tick late. `npm run bench:publish`; docs/performance.md has the method.

import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, test } from "vitest";
import { MAX_SIDE } from "#shared/core/state.ts";
import { submissionOf } from "../caves/submissions.ts";
import { play, start } from "../room/visitor.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { openRoom, postJson } from "../support/http.ts";

const SECONDS = 20;
const UPLOADERS = 3;
const WAITING_STEPS = 2000;

/** The largest, with creatures that never rest, and won only after a long wait. */
function vastCave() {
  const wall = "#".repeat(MAX_SIDE);
  const pens = `#${">  #".repeat(MAX_SIDE).slice(0, MAX_SIDE - 2)}#`;
  const rows = Array.from({ length: MAX_SIDE - 3 }, (_, y) => (y % 2 ? pens : wall));
  return ["# time=9999", wall, "#PD.X".padEnd(MAX_SIDE, "#"), ...rows, wall].join("\n");
}

/** The count of ticks that began within each of the histogram's bounds. */
async function latenessAt({ url }) {
  const text = await (await fetch(`${url}/metrics`)).text();
  const buckets = text.matchAll(/^cavemates_tick_lateness_seconds_bucket\{le="([^"]+)"\} (\d+)/gm);
  return Object.fromEntries([...buckets].map(([, bound, count]) => [bound, Number(count)]));
}

test("ticks of a room, alone and while caves are published", async () => {
  const submission = submissionOf(vastCave(), {}, [`${".".repeat(WAITING_STEPS)}rrr`]);
  const server = await host(["--levels", FIXTURE_LEVELS, "--trust-proxy", "loopback"]);
  onTestFinished(() => server.stop());
  const leader = await play(await openRoom(server.url, { level: "pair" }));
  await start(leader);
  // An idle player would be benched, and the room would stop.
  const fidget = setInterval(() => leader.tap("l"), 1000);
  onTestFinished(() => clearInterval(fidget));

  let published = 0;
  async function upload(untilMs) {
    while (performance.now() < untilMs) {
      const level = `# name="${crypto.randomUUID()}"\n${submission.level}`;
      const { status, body } = await postJson(`${server.url}/api/caves`, { ...submission, level });
      if (status !== 201) throw new Error(body.error);
      await (await fetch(`${body.url}/preview.png`)).arrayBuffer();
      published++;
    }
  }

  const rows = {};
  for (const uploaders of [0, UPLOADERS]) {
    const before = await latenessAt(server);
    const untilMs = performance.now() + 1000 * SECONDS;
    await Promise.all([sleep(1000 * SECONDS), ...Array.from({ length: uploaders }, () => upload(untilMs))]);
    const after = await latenessAt(server);
    const ticks = after["+Inf"] - before["+Inf"];
    const over = (bound) => ticks - (after[bound] - before[bound]);
    rows[`${uploaders} uploading`] = { published, ticks, "over 5 ms late": over(0.005), "over 33 ms": over(0.033) };
  }
  console.table(rows);
});
