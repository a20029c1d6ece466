// The nginx files by themselves, in front of stand-ins that say what they were sent.

import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { scratchFolder } from "../support/scratch.ts";
import { freePort, nginxPath, startClusterProxy, startNginx } from "./daemons.ts";

const FORGED = { "X-Forwarded-For": "203.0.113.9", "X-Forwarded-Host": "forged.test", "X-Forwarded-Proto": "ftp" };
const IN_BROWSER = { Accept: "text/html,*/*" };

async function standIn(name, address, port) {
  const echo = ({ url, headers }) => JSON.stringify({ name, url, ...headers });
  const server = http.createServer((request, response) => {
    const lacksIt = request.url.startsWith("/assets/") && request.url !== `/assets/of-${name}.js`;
    response.writeHead(lacksIt ? 404 : 200).end(echo(request));
  });
  server.listen(port, address);
  new WebSocketServer({ server }).on("connection", (socket, request) => socket.send(echo(request)));
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { stop };
}

/** Answers from `addresses`, as Docker does for its containers. */
async function nameServer(addresses) {
  const socket = createSocket("udp4").on("message", (query, { port, address }) => {
    const found = addresses[query.toString("ascii", 13, 13 + query[12])] ?? [];
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, found.length, 0, 0, 0, 0];
    const records = found.flatMap((ip) => [0xc0, 12, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4, ...ip.split(".").map(Number)]);
    socket.send(Buffer.from([...header, ...query.subarray(12), ...records]), port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

async function get(origin, path, options) {
  const client = origin.startsWith("https") ? https : http;
  const [response] = await once(client.get(origin, { path, agent: false, ...options }), "response");
  const body = await text(response);
  if (body.includes('http-equiv="refresh"'))
    return { status: response.statusCode, page: response.headers["content-type"] };
  return { status: response.statusCode, location: response.headers.location, ...(body[0] === "{" && JSON.parse(body)) };
}

async function firstMessage(url, options) {
  const socket = new WebSocket(url, options);
  const [message] = await once(socket, "message").finally(() => socket.terminate());
  return JSON.parse(message);
}

async function composeProxy(path, moreChanges) {
  const [port, serverPort] = [await freePort(), await freePort()];
  const addresses = { "server-a": ["127.0.0.2"], "server-b": ["127.0.0.3"], servers: ["127.0.0.2", "127.0.0.3"] };
  const servers = [await standIn("a", "127.0.0.2", serverPort), await standIn("b", "127.0.0.3", serverPort)];
  const changes = { "127.0.0.11": await nameServer(addresses), ":2567": `:${serverPort}` };
  const nginx = await startClusterProxy(port, path, "servers-compose.conf", { ...changes, ...moreChanges });
  onTestFinished(nginx.stop);
  return { origin: `http://127.0.0.1:${port}`, nginx, addresses, servers, serverPort };
}

describe.skipIf(!nginxPath)("the shipped nginx", () => {
  test.each(["", "/games/caves"])("under %j sends each socket to its server, and keeps secrets", async (path) => {
    const { origin, nginx } = await composeProxy(path);
    for (const name of ["a", "b", "b", "a"]) {
      const url = `/${name}/room?sessionId=SECRET`;
      expect(await firstMessage(origin + path + url)).toMatchObject({ name, url });
      expect(await get(origin, `${path}/assets/of-${name}.js`)).toMatchObject({ status: 200, name });
    }
    expect(await get(origin, `${path}/r/SECRET%3F?a=b`, { headers: { ...FORGED, Referer: "SECRET" } })).toMatchObject({
      url: "/r/SECRET%3F?a=b",
      "x-forwarded-for": "127.0.0.1",
      "x-forwarded-host": new URL(origin).host,
      "x-forwarded-proto": "http",
    });
    for (const metrics of ["/metrics", "/METRICS/", "//metrics", "/x/../%6detrics"]) {
      expect(await get(origin, path + metrics)).toEqual({ status: 404 });
    }
    if (path) expect(await get(origin, path)).toEqual({ status: 301, location: `${path}/` });
    if (path) expect(await get(origin, "/SECRET")).toEqual({ status: 404 });
    await expect.poll(nginx.logs).toContain("GET /r 200");
    expect(nginx.logs()).not.toContain("SECRET");
  });

  test("passes over a dead container, answers by itself when all are, and finds one at its new address", async () => {
    const { origin, nginx, addresses, servers, serverPort } = await composeProxy("");
    servers[0].stop();
    for (let turn = 0; turn < 8; turn++) expect(await get(origin, "/r/SECRET")).toMatchObject({ name: "b" });
    servers[1].stop();
    expect(await get(origin, "/r/SECRET")).toMatchObject({ status: 503, error: expect.any(String) });
    expect(await get(origin, "/r/SECRET", { headers: IN_BROWSER })).toEqual({ status: 503, page: "text/html" });
    expect(await get(origin, "/api/rooms", { headers: IN_BROWSER })).toMatchObject({ reason: "noServer" });
    expect(nginx.logs()).not.toContain("SECRET");

    await standIn("new a", "127.0.0.4", serverPort);
    Object.assign(addresses, { "server-a": ["127.0.0.4"], servers: ["127.0.0.4"] });
    await expect.poll(() => get(origin, "/")).toMatchObject({ name: "new a" });
    expect(await firstMessage(`${origin}/a/room?`)).toMatchObject({ name: "new a" });
  });

  test("refuses an address, or an IPv6 network, that has its share of connections", async () => {
    const { origin } = await composeProxy("", { "callers 2000;": "callers 1; set_real_ip_from 127.0.0.1;" });
    const from = (address) => ({ headers: { "X-Real-IP": address } });
    for (const [holder, same, other] of [
      ["192.0.2.1", "192.0.2.1", "192.0.2.2"],
      ["2001:db8:0:a::1", "2001:db8:0:a::2", "2001:db8:0:b::1"],
    ]) {
      const socket = new WebSocket(`${origin}/a/room?`, from(holder));
      onTestFinished(() => socket.terminate());
      await once(socket, "message");
      const headers = { ...from(same).headers, ...IN_BROWSER };
      expect(await get(origin, "/", { headers })).toEqual({ status: 429, page: "text/html" });
      for (const path of ["/", "/assets/of-a.js"]) {
        expect(await get(origin, path, from(same))).toMatchObject({ status: 429, reason: "tooManyConnections" });
        expect(await get(origin, path, from(other))).toMatchObject({ status: 200, url: path });
      }
    }
  });

  test("serves one server over HTTPS, sockets too", async () => {
    const [plainPort, port, serverPort] = [await freePort(), await freePort(), await freePort()];
    const folder = scratchFolder();
    const request =
      "req -x509 -newkey ed25519 -nodes -subj /CN=caves.example.org -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
    const server = await standIn("one", "127.0.0.1", serverPort);
    const nginx = await startNginx(port, ["https.conf"], {
      ":2567": `:${serverPort}`,
      "listen [::]": "# ",
      "listen 80": `listen 127.0.0.1:${plainPort}`,
      "listen 443": `listen 127.0.0.1:${port}`,
      "/etc/letsencrypt/live/caves.example.org": folder,
    });
    onTestFinished(nginx.stop);

    const origin = `https://127.0.0.1:${port}`;
    const options = {
      ca: readFileSync(join(folder, "fullchain.pem")),
      servername: "caves.example.org",
      headers: FORGED,
    };
    const forwarded = { "x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "https" };
    expect(await get(origin, "/r/SECRET", options)).toMatchObject(forwarded);
    expect(await firstMessage(`${origin}/a/room?sessionId=SECRET`, options)).toMatchObject(forwarded);
    expect(await get(origin, "/Metrics", options)).toEqual({ status: 404 });
    expect((await get(`http://127.0.0.1:${plainPort}`, "/r/SECRET")).location).toBe(
      "https://caves.example.org/r/SECRET",
    );
    server.stop();
    expect(await get(origin, "/r/SECRET", { ...options, headers: IN_BROWSER })).toEqual({
      status: 503,
      page: "text/html",
    });
    expect(nginx.logs()).not.toContain("SECRET");
  });
});
