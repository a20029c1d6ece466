import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function launchChromium(): Promise<Browser> {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const executablePath = (CHROMIUM_PATH ? [CHROMIUM_PATH] : NAMES)
    .flatMap((name) => PATH.split(delimiter).map((folder) => resolve(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("install Chromium (apt install chromium), or set CHROMIUM_PATH to a Chrome.");
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  // Text that is smoothed for one kind of display has coloured fringes on every other.
  return chromium.launch({ executablePath, args: [loopbackOnly, "--no-proxy-server", "--disable-lcd-text"] });
}
