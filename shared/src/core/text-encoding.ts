// Node and every browser have this, though the language itself does not.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/**
 * Reads text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
 * Gives nothing for a file that is not text.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encodingOf(bytes), { fatal: false }).decode(bytes, {
    // Without this, Node 20 and 22 read Windows-1252 as Latin-1, and lose its curly quotes.
    stream: true,
  });
  return text.includes("\0") ? undefined : text;
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: false });
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
