// How pictures go into a page and come out of it.

export function dataUrl(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

export function bytesOf(url: string): Buffer {
  return Buffer.from(url.split(",")[1], "base64");
}
