import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file is two folders below the package both as source (server/src) and built (dist/server).
const PACKAGE_DIR = join(fileURLToPath(import.meta.url), "../../..");

export const SHIPPED_LEVELS_DIR = join(PACKAGE_DIR, "levels");
export const CLIENT_DIR = join(PACKAGE_DIR, "dist/client");
