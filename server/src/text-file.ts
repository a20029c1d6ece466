import { closeSync, openSync, readSync } from "node:fs";
import { decodeText } from "#shared/core/text-encoding.ts";
import { UserError, withFile } from "./user-error.ts";

const CHUNK_BYTES = 64 * 1024;

export function readTextFile(path: string, maxBytes: number): string {
  const bytes = withFile(() => readAtMost(path, maxBytes));
  const text = decodeText(bytes);
  if (text === undefined) throw new UserError("this is not a text file");
  return text;
}

/** Counts as it reads, because a pipe has no size to ask for. */
function readAtMost(path: string, maxBytes: number): Buffer {
  const file = openSync(path, "r");
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new UserError(`the file is too big: the limit is ${maxBytes / 2 ** 20} MB`);
  } finally {
    closeSync(file);
  }
}
