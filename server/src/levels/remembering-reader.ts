import { type BigIntStats, statSync } from "node:fs";
import { type FileLevel, readLevelFile } from "./level-file.ts";

const MAX_REMEMBERED_BYTES = 16 * 1024 * 1024;
/** What even the smallest file takes up once it is read. */
const OVERHEAD_BYTES = 1024;

/** Reads a set once for all the runs in it, but again if it has been edited since. */
export function rememberingReader(): (path: string) => FileLevel[] {
  const remembered = new Map<string, { stamp: string; levels: FileLevel[] }>();
  let rememberedBytes = 0;
  return (path) => {
    const stats = statOrNothing(path);
    if (!stats?.isFile()) return readLevelFile(path);
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
    const known = remembered.get(path);
    if (known?.stamp === stamp) return known.levels;
    rememberedBytes += Number(stats.size) + OVERHEAD_BYTES;
    if (rememberedBytes > MAX_REMEMBERED_BYTES) {
      remembered.clear();
      rememberedBytes = 0;
    }
    const levels = readLevelFile(path);
    remembered.set(path, { stamp, levels });
    return levels;
  };
}

/** Whatever is wrong with the path, reading it will say so in better words. */
function statOrNothing(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
