import { expect, onTestFinished, test } from "vitest";
import { PASSWORD_WORDS } from "#shared/text/password.ts";
import { ask } from "../guard/caller.ts";
import { PLAIN_HTTP_HOST } from "../support/chromium.ts";
import { FIXTURE_LEVELS, host } from "../support/command.ts";
import { proxyTo } from "../support/proxy.ts";
import { expectAccessible } from "./accessible.ts";
import { PHONE, press, sees, useBrowser } from "./browser.ts";

const open = useBrowser();
const { en, "zh-Hans": zh } = PASSWORD_WORDS;

test("a play link asks for the password, under a sub-path on plain HTTP, and then seats its guest", async () => {
  const server = await host(["--levels", FIXTURE_LEVELS, "--password", "open sesame"]);
  onTestFinished(() => server.stop());
  const { body } = await ask(server, "/api/rooms", { body: {}, headers: { Authorization: "Bearer open sesame" } });
  const { url } = await proxyTo(server.url, { prefix: "/caves" });
  const link = `${url.replace("127.0.0.1", PLAIN_HTTP_HOST)}/r/${body.code}`;

  const page = await open(link, PHONE);
  await page.getByLabel(en.label).fill("open barley");
  await press(page, en.enter);
  await sees(page, en.wrong);
  await expectAccessible(page, "the password page");
  await page.getByLabel(en.label).fill("open sesame");
  await press(page, en.enter);
  await page.getByRole("button", { name: "Start", exact: true }).waitFor();
  expect(page.url()).toBe(link);
  expect(await page.context().cookies()).toMatchObject([{ path: "/caves", httpOnly: true }]);
  expect(page.complaints.filter((text) => !text.includes("401"))).toEqual([]);

  const other = await open(link, { locale: "zh-CN" });
  await sees(other, zh.title);
});
