import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A TCP proxy on loopback in front of `target`, which it serves under `prefix` and nowhere else.
 * It holds everything back by half of `roundTripMs` each way, and its network can be made to fail.
 */
export async function proxyTo(target, { prefix = "", roundTripMs = 0 } = {}) {
  const links = new Set();
  let outage;

  const stripPrefix = (chunk) => {
    const strip = (_, method, path) =>
      `${method} ${path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : "/outside"}`;
    return Buffer.from(chunk.toString("latin1").replace(/^(GET|POST) (\/\S*)/, strip), "latin1");
  };

  const server = createServer({ noDelay: true }, (browser) => {
    if (outage === "refuse") return void browser.destroy();
    const upstream = connect({ port: new URL(target).port, host: "127.0.0.1", noDelay: true });
    const link = { sockets: [browser, upstream], isDead: outage === "swallow" };
    // Timers of one length fire in order.
    const later = (action) => setTimeout(() => link.isDead || action(), roundTripMs / 2);
    links.add(link);
    browser.on("data", (chunk) => {
      link.isSocket ||= chunk.includes("Upgrade: websocket");
    });
    browser.on("data", (chunk) => later(() => upstream.write(stripPrefix(chunk))));
    upstream.on("data", (chunk) => later(() => browser.write(chunk)));
    browser.on("error", () => {}).on("close", () => later(() => upstream.destroy()));
    upstream.on("error", () => {}).on("close", () => later(() => browser.end()));
  });
  const closeAll = () => {
    for (const socket of [...links].flatMap(({ sockets }) => sockets)) socket.destroy();
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    closeAll();
  });

  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    /** Closes every connection, and each new one, until `mend`. Both ends notice. */
    cut() {
      outage = "refuse";
      closeAll();
    },
    /** Swallows all that is sent, as when a phone leaves its Wi-Fi. To both ends the connections look alive. */
    swallow() {
      outage = "swallow";
      for (const link of links) link.isDead = true;
    },
    /** The same for the open WebSockets alone, so that a page can still be loaded. */
    swallowSockets() {
      for (const link of links) link.isDead ||= link.isSocket;
    },
    /** New connections work again. The old ones never do. */
    mend() {
      outage = undefined;
    },
  };
}
