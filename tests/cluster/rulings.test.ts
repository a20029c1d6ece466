import { describe, expect, test } from "vitest";
import { BANNED, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { sees, useBrowser } from "../browser/browser.ts";
import { enter } from "../room/visitor.ts";
import { chromiumPath } from "../support/chromium.ts";
import { canRunCluster, useCluster } from "./rig.ts";

const PASSWORD = "open sesame";
const ADMIN_TOKEN = "a-token-of-the-admin-0123456789abcdef";

describe.skipIf(!canRunCluster || !chromiumPath)("two servers with a password and an admin", () => {
  const cluster = useCluster(["--password", PASSWORD, "--admin-token", ADMIN_TOKEN]);
  const open = useBrowser();

  async function post({ url }, route, body, { secret = PASSWORD, ...headers } = {}) {
    const request = { method: "POST", headers: { Authorization: `Bearer ${secret}`, ...headers } };
    const response = await fetch(`${url}/api/${route}`, { ...request, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }

  test("the password is asked once, and an announcement and a ban made at one hold at the other", async () => {
    const { a, b } = cluster;
    const rule = async (route, body) =>
      expect(await post(a, `admin/${route}`, body, { secret: ADMIN_TOKEN })).toMatchObject({ status: 200 });
    const { code, playUrl } = await post(b, "rooms", { level: "pair" });
    const knock = (headers) => post(cluster, "play", { protocol: PROTOCOL_VERSION, code }, headers);
    expect(await knock({ secret: "wrong" })).toMatchObject({ status: 401 });

    const page = await open(playUrl);
    await page.locator("input[type=password]").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Start", exact: true }).waitFor();
    const Cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
    for (const { url } of [a, b]) expect((await fetch(`${url}/api/rooms`, { headers: { Cookie } })).status).toBe(200);

    await rule("announce", { text: "Cake in the kitchen", minutes: 5 });
    await sees(page, "Cake in the kitchen");

    const player = await enter(cluster, await knock());
    await rule("ban", { address: "127.0.0.1" });
    await expect.poll(() => player.closeCode).toBe(BANNED);
    for (let turn = 0; turn < 2; turn++) {
      expect(await knock({ "X-Forwarded-For": "203.0.113.9" })).toMatchObject({ status: 403, reason: "banned" });
    }
  });
});
