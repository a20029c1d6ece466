// The flags of `serve`. Those that hold a secret have no parser, because Commander prints a value that it refuses.

import { InvalidArgumentError, type Option } from "commander";
import { LIMIT_TABLE, type Limits } from "../guard/limits.ts";
import { LOG_FORMATS, LOG_LEVELS, type LogFormat, type LogLevel } from "../log-settings.ts";
import type { LocationFlags } from "../store/location.ts";
import { DEFAULT_MAX_STORAGE_BYTES, formatSize, parseSize, STORAGE_LIMITS_BYTES } from "../store/size.ts";
import { databaseUrlOption, dataOption, integer, setting } from "./options.ts";

const DEFAULT_GRACE_SECONDS = 60;
const MAX_GRACE_SECONDS = 3600;
/** They are for the files in deploy/, and may well be set in the same shell. */
const COMPOSE_SETTINGS = ["CAVEMATES_PATH", "CAVEMATES_PROXY_PORT", "CAVEMATES_STOP_GRACE_PERIOD"];

export interface ServeFlags extends LocationFlags, Limits {
  readonly maxStorage: number;
  readonly port: number;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly levels?: string;
  readonly password?: string;
  readonly adminToken?: string;
  readonly trustProxy?: string;
  readonly publishing: "on" | "off";
  readonly grace: number;
  readonly logLevel?: LogLevel;
  readonly logFormat?: LogFormat;
  readonly redisUrl?: string;
  readonly serverName?: string;
}

export function serveOptions(): Option[] {
  return [
    setting("--port <port>", "the port; 0 picks a free one").env("PORT").argParser(integer(0, 65535)).default(2567),
    setting("--host <address>", "the address to listen on (default: all of them)"),
    setting("--public-url <url>", "the address that goes into links and QR codes").argParser(webAddress),
    setting("--levels <dir>", "a folder of your own levels"),
    ...inGroup("Storage:", [
      dataOption(),
      databaseUrlOption(),
      setting("--max-storage <size>", "delete old runs, but never records, to stay under this")
        .argParser(storageSize)
        .default(DEFAULT_MAX_STORAGE_BYTES, formatSize(DEFAULT_MAX_STORAGE_BYTES)),
    ]),
    ...inGroup("On the internet:", [
      setting("--password <password>", "ask everyone for this before they play or watch"),
      setting("--admin-token <token>", "turn the admin page on, for whoever has this"),
      setting("--publishing <switch>", "whether players may publish caves").choices(["on", "off"]).default("on"),
      setting("--trust-proxy <addresses>", "believe forwarded addresses from these proxies, with commas between"),
      setting("--grace <seconds>", "how long rounds may go on after SIGTERM")
        .argParser(integer(0, MAX_GRACE_SECONDS))
        .default(DEFAULT_GRACE_SECONDS),
      setting("--log-level <level>", "the least that is logged (default: warn on a terminal, else info)").choices(
        LOG_LEVELS,
      ),
      setting("--log-format <format>", "(default: text on a terminal, else json)").choices(LOG_FORMATS),
    ]),
    ...inGroup("In a cluster:", [
      setting("--redis-url <url>", "act as one with every server that uses this Redis: redis://:password@host"),
      setting("--server-name <name>", "this server's own path at the proxy"),
    ]),
    ...inGroup("Limits:", limitOptions()),
  ];
}

/** Compose passes a variable that nobody has set on as an empty one. */
export function forgetEmptySettings(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env)) if (name.startsWith("CAVEMATES_") && value === "") delete env[name];
}

/** A misspelt password would otherwise leave a server open without a word. */
export function unknownSettings(env: NodeJS.ProcessEnv): string[] {
  const known = [...serveOptions().map(({ envVar }) => envVar), ...COMPOSE_SETTINGS];
  return Object.keys(env).filter((name) => name.startsWith("CAVEMATES_") && !known.includes(name));
}

function inGroup(heading: string, options: readonly Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}

function limitOptions(): Option[] {
  return Object.entries(LIMIT_TABLE).map(([name, { about, standard, min, max }]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return setting(`--${flag} <n>`, about).argParser(integer(min, max)).default(standard);
  });
}

function storageSize(text: string): number {
  const [min, max] = STORAGE_LIMITS_BYTES;
  const bytes = text === "" ? DEFAULT_MAX_STORAGE_BYTES : parseSize(text);
  if (bytes !== undefined && bytes >= min && bytes <= max) return bytes;
  throw new InvalidArgumentError(`It must be a size like 500MB or 2GB, from ${formatSize(min)} to ${formatSize(max)}.`);
}

function webAddress(text: string): string {
  if (text === "") return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, "");
  throw new InvalidArgumentError("It must start with http:// or https://, like https://caves.example.org.");
}
