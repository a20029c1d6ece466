import { chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
export const chromiumPath = findProgram(
  process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : NAMES,
  "the browser tests need Chromium: install it (apt install chromium), or set CHROMIUM_PATH to a Chrome",
);

/** A name for the loopback address that is not a secure context, as a LAN address is not. */
export const PLAIN_HTTP_HOST = "caves.test";

/** It can reach nothing but loopback. */
export function launchChromium(executablePath = chromiumPath) {
  if (!executablePath) throw new Error("This needs Chromium.");
  const loopbackOnly = `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({ executablePath, args: [loopbackOnly, "--no-proxy-server", "--disable-quic"] });
}
