import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file is two folders below the package both as source (server/src) and built (dist/server).
const PACKAGE_DIR = join(fileURLToPath(import.meta.url), "../../..");

export const SHIPPED_LEVELS_DIR = join(PACKAGE_DIR, "levels");
export const CLIENT_DIR = join(PACKAGE_DIR, "dist/client");
/** A thread cannot run the source, so these are the built files either way. */
export const BOT_THREAD = join(PACKAGE_DIR, "dist/server/bot-thread.js");
export const CAVE_THREAD = join(PACKAGE_DIR, "dist/server/cave-thread.js");
export const CAVE_JOB_THREAD = join(PACKAGE_DIR, "dist/server/job-thread.js");
export const STORE_THREAD = join(PACKAGE_DIR, "dist/server/store-thread.js");
export const REPLAY_THREAD = join(PACKAGE_DIR, "dist/server/replay-thread.js");
