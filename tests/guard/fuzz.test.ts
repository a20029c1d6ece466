// Seeded nonsense on every route, beside a room that must not notice.

import fc from "fast-check";
import { expect, test } from "vitest";
import { formatReplay } from "#shared/core/replay-file.ts";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { log } from "../../server/src/log.ts";
import { enter, start, useServer } from "../room/visitor.ts";
import { recorded } from "../takeover/moments.ts";
import { ask, askToPlay } from "./caller.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS_A_ROUTE = Number(process.env.FUZZ_RUNS ?? 25);
const password = "sesame";
const adminToken = "the-token-of-the-admin-page";
const server = useServer({ password, adminToken, trustedProxies: ["loopback"] });

// Each of the admin's actions is a warning.
log.level = "error";

const SECRET = "a secret of a browser";
const ODD_TEXTS = ["", "__proto__", "constructor", "\0", "\ud800", "../..", "endless/9", "daily/x", "x".repeat(3000)];
const text = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string(), fc.string({ unit: "binary" }));
const value = fc.oneof(text, fc.constantFrom(-1, 0, 1.5, 2 ** 53, null, true), fc.jsonValue({ maxDepth: 2 }));
const inAddress = fc.oneof(
  text.map((each) => encodeURIComponent(each.toWellFormed())),
  fc.constantFrom("%", "%ff", "%E0%A4%A", "..", "a/b", "1&1=1", "[]", "-1", "1e9"),
);
const HEADERS = {
  Accept: ["text/html", "*/*;q=x"],
  "Accept-Encoding": ["br", "gzip;q=0", "identity;q=0"],
  "Accept-Language": ["zh", "*", "__proto__"],
  Authorization: ["Bearer", "Basic ===", "Bearer hired-0"],
  "Content-Encoding": ["gzip", "br", "deflate"],
  "Content-Type": ["application/json; charset=utf-16", "text/plain; charset=x", "/", "a/b;;="],
  Cookie: ["cavemates-pass=%", "=;="],
  Host: ["[::1]", "a:99999", "a;b", "["],
  "If-None-Match": ["*"],
  Origin: ["null", "file://"],
  Range: ["bytes=5-2", "bytes=-1", "bytes=99999999-"],
  "X-Forwarded-For": ["::", "::ffff:1.2.3.4", "fe80::1%", "[", ",,"],
  "X-Forwarded-Host": ["a b", "a'; script-src *"],
  "X-Forwarded-Proto": ["https", "javascript"],
};
const headers = fc
  .array(
    fc.oneof(
      ...Object.entries(HEADERS).map(([name, odd]) =>
        fc.tuple(fc.constant(name), fc.oneof(fc.constantFrom(...odd), fc.string())),
      ),
    ),
    { maxLength: 2 },
  )
  .map(Object.fromEntries);

/** A sound object with a field or two spoilt, so that it gets past the first check. */
function spoilt(sound, values) {
  const change = fc.tuple(fc.constantFrom(...Object.keys(sound), "__proto__"), fc.option(values, { nil: undefined }));
  return fc.array(change, { maxLength: 2 }).map((changes) => ({ ...sound, ...Object.fromEntries(changes) }));
}

function encodedLike(sound) {
  return spoilt(sound, inAddress).map((fields) =>
    Object.entries(fields)
      .filter(([, each]) => each !== undefined)
      .map((pair) => pair.join("="))
      .join("&"),
  );
}

function requestsLike([path, { query = {}, body, form } = {}]) {
  const bytes = fc.uint8Array().map((each) => Buffer.from(each));
  return fc.record({
    path: fc.tuple(inAddress, encodedLike(query)).map(([part, search]) => `${path.replace("*", () => part)}?${search}`),
    body: body
      ? fc.oneof({ weight: 6, arbitrary: spoilt(body, value) }, bytes, fc.json({ maxDepth: 2 }))
      : form
        ? encodedLike(form)
        : fc.constant(undefined),
    headers: headers.map((odd) => ({ ...(form && { "Content-Type": "application/x-www-form-urlencoded" }), ...odd })),
  });
}

const ADMIN_BODIES = {
  overview: { search: "a" },
  address: { address: "192.0.2.1" },
  "find-run": { id: "a" },
  "close-room": { id: "a" },
  ban: { address: "192.0.2.1", minutes: 1, name: "A" },
  unban: { address: "192.0.2.1" },
  "remove-name": { name: "A" },
  "allow-name": { name: "A" },
  announce: { text: "Hello", minutes: 1 },
  withdraw: {},
  "remove-run": { id: "a" },
  caves: { search: "a", page: 1 },
  "remove-cave": { id: "bbbbbbbbbb" },
};

function routesOf({ id, code }) {
  const page = { protocol: PROTOCOL_VERSION };
  const choices = { level: "pair", difficulty: 1, access: "hidden" };
  const player = { name: "A", usualName: "B", seat: 0, language: "en", token: SECRET, beside: SECRET, owner: SECRET };
  const replay = JSON.parse(formatReplay(recorded("#####\n#PD.X\n#####", ["rrr"], 30)));
  const plain = [
    "/",
    "/*",
    "/healthz",
    "/metrics",
    "/admin",
    "/r/*",
    "/watch/*",
    "/replay/*",
    "/assets/*",
    "/c/*",
    "/c/*/preview.png",
  ];
  const api = [
    "*",
    "levels/*",
    "rooms/*",
    "replays",
    "replays/*",
    "address",
    "admin/*",
    "caves/*",
    "caves/*/proof",
  ].map((path) => `/api/${path}`);
  return [
    ...[...plain, "/brand/icon-48.png", ...api].map((path) => [path]),
    ["/api/rooms", { query: { limit: 5 } }],
    ["/api/thumbnails", { query: { rooms: id } }],
    ["/api/records", { query: { level: "pair", difficulty: 1, players: 1, by: "score", peopleOnly: true } }],
    ["/api/caves", { query: { order: "new", game: "cave", players: 1, page: 1 } }],
    [
      "/api/caves",
      { body: { level: replay.level.text, replay, owner: SECRET, remixOf: "pair", versionOf: undefined } },
    ],
    ["/api/caves/mine", { body: { owner: SECRET, id: "bbbbbbbbbb", page: 1 } }],
    ["/api/caves/*/listing", { body: { owner: SECRET, isListed: false } }],
    ["/api/drafts", { body: { level: replay.level.text } }],
    ["/password", { form: { password, next: "/" } }],
    ["/api/rooms", { body: choices }],
    ["/api/quick-play", { body: { level: "pair", tokens: [SECRET] } }],
    ["/api/play", { body: { ...page, code, ...player, bot: false } }],
    ["/api/watch", { body: { ...page, id, isTv: false } }],
    ["/api/reopen", { body: { ...page, code: "BBBBBB", ...choices } }],
    ["/api/runs", { body: { owner: SECRET, limit: 5, before: "a" } }],
    ["/api/takeovers", { query: { tick: 1 }, body: replay }],
    ["/api/takeovers", { query: { tick: 1, replay: "a" }, body: {} }],
    ...Object.entries(ADMIN_BODIES).map(([action, body]) => [`/api/admin/${action}`, { body }]),
  ];
}

test("no request makes the server fail, and another room plays on", async () => {
  const signed = { headers: { Authorization: `Bearer ${password}` } };
  const openRoom = async () => (await ask(server, "/api/rooms", { ...signed, body: { level: "pair" } })).body;
  const [target, bystanders] = [await openRoom(), await openRoom()];
  const player = await enter(server, (await askToPlay(server, bystanders.code, signed)).body);
  await start(player);

  for (const route of routesOf(target)) {
    const answers = async ({ path, body, headers }) => {
      const token = { Authorization: `Bearer ${path.startsWith("/api/admin") ? adminToken : password}` };
      const { status, text } = await ask(server, path, { body, headers: { ...token, ...headers } });
      expect(status, text).toBeLessThan(500);
    };
    await fc.assert(fc.asyncProperty(requestsLike(route), answers), { seed: SEED, numRuns: RUNS_A_ROUTE });
  }

  player.tap("rr");
  const report = async () => (await ask(server, `/api/rooms/${bystanders.id}`, signed)).body;
  await expect.poll(report).toMatchObject({ phase: "playing", diamonds: 1, players: [{ connected: true }] });
});
