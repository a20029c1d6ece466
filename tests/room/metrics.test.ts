// What a host's monitoring sees of the built server: its metrics and its log.

import { expect, onTestFinished, test } from "vitest";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { enter, start } from "./visitor.ts";

const SECRETS = {
  password: "a-password-for-friends",
  wrongPassword: "a-password-mistyped",
  adminToken: "an-admin-token-that-is-long-enough",
  token: "5eaf".repeat(8),
  owner: "0bee".repeat(8),
  wrongCode: "ZZ9ZZ9",
};

function samplesIn(metrics) {
  const lines = metrics.split("\n").filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => line.split(" ")).map(([name, value]) => [name, Number(value)]));
}

test("the metrics follow a room, the log is JSON, and neither holds a secret", async () => {
  const { password, wrongPassword, adminToken, token, owner, wrongCode } = SECRETS;
  const server = await host(["--levels", FIXTURE_LEVELS, "--password", password, "--admin-token", adminToken]);
  onTestFinished(() => server.stop());
  const call = (path, bearer, body) =>
    fetch(`${server.url}/${path}`, {
      headers: { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  const post = async (route, body) => (await call(`api/${route}`, password, body)).json();
  const scrape = async () => (await call("metrics", adminToken)).text();
  const atRest = samplesIn(await scrape());

  const { id, code } = await post("rooms", { level: "yard" });
  const join = async (route, who) => enter(server, await post(route, { protocol: PROTOCOL_VERSION, ...who }));
  const leader = await join("play", { code, token, owner });
  const others = [await join("play", { code, bot: true }), await join("watch", { id }), await join("watch", { id })];
  await start(leader);
  leader.tap("rr");
  await expect(enter(server, leader.answer), "a reservation opens one socket").rejects.toThrow();
  await post("play", { protocol: PROTOCOL_VERSION, code: wrongCode });
  expect((await call(`r/${code}`, password)).status).toBe(200);
  expect((await call("metrics", wrongPassword)).status).toBe(401);
  expect((await call("api/admin/overview", adminToken, { search: code })).status).toBe(200);

  const metrics = await scrape();
  const samples = samplesIn(metrics);
  expect(samples).toMatchObject({
    'cavemates_rooms{game="cave",phase="playing"}': 1,
    'cavemates_rooms{game="cave",phase="lobby"}': 0,
    cavemates_players: 1,
    cavemates_bots: 1,
    cavemates_spectators: 2,
    cavemates_closing: 0,
    cavemates_runs_waiting: 0,
    'cavemates_http_responses_total{class="4xx"}': 2,
    'cavemates_http_responses_total{class="5xx"}': 0,
    'cavemates_refusals_total{reason="needsPassword"}': 1,
  });
  const risen = Object.keys(samples).filter((name) => samples[name] > atRest[name]);
  expect(risen).toEqual(
    expect.arrayContaining([
      "cavemates_tick_lateness_seconds_count",
      "cavemates_socket_received_bytes_total",
      "cavemates_socket_sent_bytes_total",
      "process_cpu_seconds_total",
    ]),
  );
  expect(Object.keys(samples), "no request adds a series").toEqual(Object.keys(atRest));

  await server.stop();
  const { stdout, stderr } = server.output;
  const lines = `${stdout.split("Press Ctrl+C to stop.")[1]}${stderr}`.split("\n").filter(Boolean);
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines)
    expect(Object.keys(JSON.parse(line))).toEqual(expect.arrayContaining(["level", "time", "msg"]));
  const seats = [leader, ...others].map(({ answer }) => answer.reservation.sessionId);
  const secrets = [...Object.values(SECRETS), code, ...seats];
  expect(secrets.filter((secret) => `${stdout}${stderr}${metrics}`.includes(secret))).toEqual([]);
});
