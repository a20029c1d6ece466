// What `serve` prints once it is running.

import { renderUnicodeCompact } from "uqr";
import { en } from "#shared/text/en.ts";
import type { Addresses } from "../http/addresses.ts";

const BLACK_BEHIND_WHITE = "\x1b[40;97m";
const RESET_COLOURS = "\x1b[0m";

interface Facts extends Addresses {
  readonly levelCount: number;
  readonly storage: string;
  readonly hasPassword: boolean;
  readonly hasAdmin: boolean;
}

export function banner({ local, lan, publicUrl, levelCount, storage, hasPassword, hasAdmin }: Facts): string {
  return [
    "",
    `Cavemates is running, with ${levelCount} levels. Open it and press "${en.games.cave.playNow}":`,
    "",
    `  On this computer:  ${local}`,
    `  On your network:   ${lan ?? "(not reachable from other devices)"}`,
    ...(publicUrl ? [`  Public address:    ${publicUrl}`] : []),
    ...(publicUrl || hasPassword
      ? [`  Password:          ${hasPassword ? "needed" : "none, so anyone may play"}`]
      : []),
    ...(hasAdmin ? [`  Admin page:        ${publicUrl ?? local}/admin`] : []),
    `  Runs are kept in:  ${storage}`,
    "",
    ...qrCode(publicUrl ?? lan ?? local),
    "",
    "Press Ctrl+C to stop.",
  ].join("\n");
}

/** In its own colours on a terminal, because a light theme would show it in negative. */
function qrCode(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return rows.map((row) => `  ${process.stdout.isTTY ? BLACK_BEHIND_WHITE + row + RESET_COLOURS : row}`);
}
