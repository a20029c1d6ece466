import { checkAdminToken } from "../admin/token.ts";
import { checkProxyNames } from "../guard/proxies.ts";
import { loadCatalogue } from "../levels/catalogue.ts";
import { configureLog, log } from "../log.ts";
import { SHIPPED_LEVELS_DIR } from "../paths.ts";
import { startServer } from "../server.ts";
import { describeLocation, locationOf } from "../store/location.ts";
import { formatSize } from "../store/size.ts";
import { ThreadedStore } from "../store/thread/threaded-store.ts";
import { banner } from "./banner.ts";
import { type ServeFlags, unknownSettings } from "./serve-options.ts";
import { onStopSignal } from "./stop-signals.ts";

export async function serve(flags: ServeFlags): Promise<void> {
  const { port, levels, maxStorage, grace } = flags;
  const { isTTY } = process.stdout;
  configureLog(flags.logLevel ?? (isTTY ? "warn" : "info"), flags.logFormat ?? (isTTY ? "text" : "json"));
  for (const name of unknownSettings(process.env))
    log.warn(`${name} is not a setting, and is ignored. Is it misspelt?`);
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
    canPublish: flags.publishing === "on",
    redisUrl: flags.redisUrl || undefined,
    serverName: flags.serverName || undefined,
    hasSharedDatabase: "url" in location,
  });
  onStopSignal(1000 * grace, (graceMs) => void server.stop(graceMs).finally(() => process.exit()));
  const storage = `${describeLocation(location)} (up to ${formatSize(maxStorage)})`;
  const [hasPassword, hasAdmin] = [Boolean(flags.password?.trim()), Boolean(flags.adminToken)];
  console.log(banner({ ...server.addresses, levelCount: catalogue.size, storage, hasPassword, hasAdmin }));
  log.info({ url: server.addresses.local, hasPassword, hasAdmin }, "Started");
}
