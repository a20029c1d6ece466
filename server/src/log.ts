// The server's log. Never put a room's code, a token, a password or a URL with one of them in it.

import { type Logger, pino } from "pino";
import { toOneLine } from "#shared/core/plain-text.ts";
import type { LogFormat, LogLevel } from "./log-settings.ts";

/** A second line of defence: the first is not to log them. */
const SECRETS = ["code", "token", "owner", "password"];

let format: LogFormat = "json";

export const log: Logger = pino(
  {
    level: "warn",
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    redact: SECRETS,
    // A library's error may carry a whole request or command, secrets and all, in its other fields.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  },
  { write },
);

/** For Colyseus, which would write to the console. Its chatter is dropped. */
export const LIBRARY_LOG = {
  trace(): void {},
  debug(): void {},
  info(): void {},
  warn: (news: unknown): void => log.warn(String(news)),
  error: (error: unknown): void => log.error({ err: error }, "Colyseus met an error"),
};

export function configureLog(level: LogLevel, wantedFormat: LogFormat): void {
  log.level = level;
  format = wantedFormat;
}

/** Warnings and errors go to standard error, and the rest to standard output. */
function write(line: string): void {
  const { level, time, msg, err, ...fields } = JSON.parse(line);
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  const text = `${time} ${toOneLine(String(msg))}${details.join("")}${err ? `\n${err}` : ""}`;
  console[level === "info" ? "log" : "error"](format === "json" ? line.trimEnd() : text);
}
