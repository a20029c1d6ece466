import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const TEXT_ASSET = /^assets\/.*\.(js|css|svg)$/;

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
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }));
}
