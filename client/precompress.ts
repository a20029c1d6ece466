import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const TEXT_ASSET = /^assets\/.*\.(js|css|svg)$/;
/** They set the size of a block, and the best differs by file. Plain HTTP gets only gzip. */
const GZIP_MEMORY_LEVELS = [5, 6, 7, 8, 9];

/** Writes a .br and a .gz beside each asset, so that the server spends nothing on packing them. */
export const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir = "" }, bundle) {
    const names = Object.keys(bundle).filter((name) => TEXT_ASSET.test(name));
    await Promise.all(names.map((name) => pack(join(dir, name))));
  },
};

async function pack(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
  const level = constants.Z_BEST_COMPRESSION;
  const gzips = await Promise.all(GZIP_MEMORY_LEVELS.map((memLevel) => promisify(gzip)(bytes, { level, memLevel })));
  await writeFile(`${file}.gz`, gzips.sort((a, b) => a.length - b.length)[0]);
}
