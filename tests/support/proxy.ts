import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A proxy on loopback that serves `target` under `prefix` and nowhere else, and can cut its connections. */
export async function proxyUnder(prefix, target) {
  const sockets = new Set();
  const server = createServer((browser) => {
    const upstream = connect(new URL(target).port, "127.0.0.1");
    for (const [socket, other] of [
      [browser, upstream],
      [upstream, browser],
    ]) {
      sockets.add(socket.on("error", () => {}).on("close", () => other.destroy()));
    }
    upstream.pipe(browser);
    browser.on("data", (chunk) => {
      const stripPrefix = (_, method, path) =>
        `${method} ${path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : "/outside"}`;
      upstream.write(chunk.toString("latin1").replace(/^(GET|POST) (\S+)/, stripPrefix), "latin1");
    });
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    cut();
  });
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, cut };
}
