import { writeSync } from "node:fs";
import type { Socket } from "node:net";

/** Node does not publish a socket's descriptor, and has none on Windows or once the socket has closed. */
type Described = Socket & { readonly _handle?: { readonly fd?: number } | null };

/**
 * As `stream.write`, but with nothing queued it hands the bytes to the system itself, which spares
 * the request object and the callback that a stream makes for every write.
 */
export function writeThrough(stream: Described, bytes: Uint8Array): void {
  const descriptor = stream.writableLength === 0 && stream.writable ? (stream._handle?.fd ?? -1) : -1;
  let written = 0;
  try {
    if (descriptor >= 0) written = writeSync(descriptor, bytes);
  } catch {
    // The system's buffer is full, or the connection has gone. The stream knows what to do about either.
  }
  if (written < bytes.length) stream.write(written === 0 ? bytes : bytes.subarray(written));
}
