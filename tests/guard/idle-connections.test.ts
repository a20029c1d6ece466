// The tests' own requests, when a server has closed their idle connections and they have not yet heard.

import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { getJson, postJson } from "../support/http.ts";

test.each([
  ["getJson", getJson],
  ["fetch", async (url) => (await postJson(url, {})).body],
])("%s does not fail on one", async (_, ask) => {
  const server = createServer((_request, response) => response.end("1"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  for (let count = 0; count < 3; count++) {
    expect(await ask(`http://127.0.0.1:${server.address().port}`)).toBe(1);
    await nextTurn();
    server.closeIdleConnections();
  }
});
