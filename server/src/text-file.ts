import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { UserError, withFile } from "./user-error.ts";

const CHUNK_BYTES = 64 * 1024;

/** Reads text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function readTextFile(path: string, maxBytes: number): string {
  const bytes = withFile(() => readAtMost(path, maxBytes));
  const text = decode(bytes);
  if (text.includes("\0")) throw new UserError("this is not a text file");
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

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decodeAs("utf-16le", bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decodeAs("utf-16be", bytes);
  return decodeAs(isUtf8(bytes) ? "utf-8" : "windows-1252", bytes);
}

function decodeAs(encoding: string, bytes: Buffer): string {
  // Without `stream`, Node 20 and 22 read Windows-1252 as Latin-1, and lose its curly quotes.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
