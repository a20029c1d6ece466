import { renderUnicodeCompact } from "uqr";
import { checkAdminToken } from "../admin/token.ts";
import { checkProxyNames } from "../guard/proxies.ts";
import type { Addresses } from "../http/addresses.ts";
import { loadCatalogue } from "../levels/catalogue.ts";
import { configureLog, log } from "../log.ts";
import { SHIPPED_LEVELS_DIR } from "../paths.ts";
import { startServer } from "../server.ts";
import { describeLocation, locationOf } from "../store/location.ts";
import { formatSize } from "../store/size.ts";
import { ThreadedStore } from "../store/thread/threaded-store.ts";
import type { ServeFlags } from "./serve-options.ts";

const BLACK_BEHIND_WHITE = "\x1b[40;97m";
const RESET_COLOURS = "\x1b[0m";

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, levels, maxStorage, grace } = flags;
  const { isTTY } = process.stdout;
  configureLog(flags.logLevel ?? (isTTY ? "warn" : "info"), flags.logFormat ?? (isTTY ? "text" : "json"));
  checkAdminToken(flags.adminToken, flags.password);
  const trustedProxies = flags.trustProxy?.split(/[\s,]+/).filter(Boolean) ?? [];
  checkProxyNames(trustedProxies);
  const location = locationOf(flags);
  const catalogue = loadCatalogue(levels ? [SHIPPED_LEVELS_DIR, levels] : [SHIPPED_LEVELS_DIR], console.error);
  const store = await ThreadedStore.open({ location, maxBytes: maxStorage }, { tellHost: (news) => log.warn(news) });
  const server = await startServer({
    port,
    host: flags.host || undefined,
    publicUrl: flags.publicUrl || undefined,
    catalogue,
    store,
    limits: flags,
    password: flags.password || undefined,
    adminToken: flags.adminToken || undefined,
    trustedProxies,
    redisUrl: flags.redisUrl || undefined,
    serverName: flags.serverName || undefined,
    hasSharedDatabase: "url" in location,
  });
  const stop = (graceMs: number): void => void server.stop(graceMs).finally(() => process.exit());
  process.on("SIGINT", () => stop(0)).on("SIGTERM", () => stop(1000 * grace));
  console.log(
    banner(server.addresses, catalogue.size, `${describeLocation(location)} (up to ${formatSize(maxStorage)})`),
  );
}

function banner({ local, lan, publicUrl }: Addresses, levelCount: number, storage: string): string {
  return [
    "",
    `Cavemates is running, with ${levelCount} levels. Open it and press Play:`,
    "",
    `  On this computer:  ${local}`,
    `  On your network:   ${lan ?? "(not reachable from other devices)"}`,
    ...(publicUrl ? [`  Public address:    ${publicUrl}`] : []),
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
