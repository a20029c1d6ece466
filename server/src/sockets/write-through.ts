import { writeSync } from "node:fs";
import type { Socket } from "node:net";

/** Node does not publish it, and on Windows has none: then this is negative. */
export function descriptorOf(stream: Socket): number {
  return (stream as Socket & { readonly _handle?: { readonly fd?: number } | null })._handle?.fd ?? -1;
}

/**
 * As `stream.write`, but with nothing queued it hands the bytes to the system itself, which spares
 * the request object and the callback that a stream makes for every write.
 */
export function writeThrough(stream: Socket, descriptor: number, bytes: Uint8Array): void {
  // The descriptor of a stream that has closed may be another's by now.
  const isFree = descriptor >= 0 && stream.writable && stream.writableLength === 0;
  let written = 0;
  try {
    if (isFree) written = writeSync(descriptor, bytes);
  } catch {
    // The system's buffer is full, or the connection has gone. The stream knows what to do about either.
  }
  if (written < bytes.length) stream.write(written === 0 ? bytes : bytes.subarray(written));
}
