import { get } from "node:http";
import { expect, test } from "vitest";
import { LANGUAGES } from "#shared/text/languages.ts";
import { previewTags } from "../../server/src/http/link-preview.ts";
import { useServer } from "./visitor.ts";

const server = useServer();
const { page: english } = LANGUAGES.en;
const { page: chinese } = LANGUAGES["zh-Hans"];

/** Not by `fetch`, which allows no Host header and hides the encoding. */
function download(url, headers = {}) {
  return new Promise((resolve, reject) => {
    get(url, { headers }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() });
    }).on("error", reject);
  });
}

function tagsIn(html) {
  const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const tags = html.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)" \/>/g);
  return Object.fromEntries([...tags].map(([, key, value]) => [key, decode(value)]));
}

test("the home page, a play link and a watch link each have their own preview", async () => {
  const { playUrl, watchUrl } = await server.openRoom();
  for (const [url, title, description] of [
    [`${server.url}/`, "Cavemates", english.description],
    [playUrl, english.invitation, english.invitationText],
    [watchUrl, english.watching, english.watchingText],
  ]) {
    expect(tagsIn((await download(url)).text)).toMatchObject({
      "og:title": title,
      "og:description": description,
      "og:url": url,
      "og:image": `${server.url}/brand/preview.jpg`,
      "twitter:card": "summary_large_image",
      "twitter:title": title,
    });
  }
});

test("the preview's picture is a JPEG of the stated size, under 300 KB", async () => {
  const tags = tagsIn((await download(server.url)).text);
  const { headers, bytes } = await download(tags["og:image"]);
  const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  const size = [7, 5].map((offset) => String(bytes.readUInt16BE(frameHeader + offset)));
  expect([headers["content-type"], ...size]).toEqual(["image/jpeg", tags["og:image:width"], tags["og:image:height"]]);
  expect(bytes.length).toBeLessThan(300_000);
});

test.each([
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans", chinese],
  ["zh;q=0.2,en-GB", "en", english],
  ["fr", "en", english],
  ['"><b>;q=x,,', "en", english],
])("for Accept-Language %s the page is in %s", async (wanted, language, words) => {
  const { text, headers } = await download((await server.openRoom()).playUrl, { "Accept-Language": wanted });
  expect(text).toContain(`<html lang="${language}">`);
  expect(text).toContain(`<noscript>${words.needsScript}</noscript>`);
  expect(tagsIn(text)).toMatchObject({ "og:title": words.invitation, "og:image:alt": words.previewAlt });
  expect(headers.vary).toContain("Accept-Language");
});

test("a watch page does not give away the play link", async () => {
  const { watchUrl, code } = await server.openRoom();
  const { text, headers } = await download(watchUrl);
  expect(text + JSON.stringify(headers)).not.toContain(code);
});

test("a link to no room invites nobody, and is not repeated", async () => {
  const { status, text } = await download(`${server.url}/r/%22%3E%3Cb%3EWRONG`);
  expect([status, tagsIn(text)["og:title"]]).toEqual([404, "Cavemates"]);
  expect(text).not.toContain("WRONG");
});

test.each([
  ["caves.test:8080", () => "http://caves.test:8080/"],
  ['"><b>', () => `${server.url}/`],
])("the preview's addresses follow the Host header %s only if it is a host", async (Host, expected) => {
  expect(tagsIn((await download(server.url, { Host })).text)["og:url"]).toBe(expected());
});

test("a preview escapes what goes into it", () => {
  const awkward = `"><b>&'`;
  const html = previewTags({ title: awkward, description: awkward }, awkward, "/r/A", awkward);
  expect(html).not.toContain("<b>");
  expect(tagsIn(html)).toMatchObject({ "og:title": awkward, "og:url": `${awkward}/r/A` });
});

test("the script comes in the best encoding that is asked for, and may be kept", async () => {
  const [, path] = /<script[^>]* src="\.(.*?)"/.exec((await download(server.url)).text);
  const answers = await Promise.all(
    ["identity", "gzip, deflate", "gzip, deflate, br, zstd"].map((accepted) =>
      download(server.url + path, { "Accept-Encoding": accepted }),
    ),
  );
  expect(answers.map(({ headers }) => headers["content-encoding"])).toEqual([undefined, "gzip", "br"]);
  const sizes = answers.map(({ bytes }) => bytes.length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(answers[1].headers).toMatchObject({
    vary: "Accept-Encoding",
    "cache-control": expect.stringContaining("immutable"),
  });
});

test("a file that the browser has is not sent again, and a range that makes no sense gets all of it", async () => {
  const url = `${server.url}/brand/icon-48.png`;
  const { headers, bytes } = await download(url);
  expect((await download(url, { "If-None-Match": headers.etag })).status).toBe(304);
  expect(await download(url, { Range: "bytes=5-2" })).toMatchObject({ status: 200, bytes });
});

test("there is no admin page without a token", async () => {
  expect((await download(`${server.url}/admin`, { Accept: "text/html" })).status).toBe(404);
});
