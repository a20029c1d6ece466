const MAX_STEM_LENGTH = 60;
/** Long enough for a browser to have asked where to save it. */
const KEEP_MS = 60_000;

/** Has the browser download `contents`, named after the words of `title`. `ending` is the rest of the name. */
export function saveFile(contents: string, title: string, ending: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["cavemates"];
  const stem = words.join("-").slice(0, MAX_STEM_LENGTH);
  Object.assign(document.createElement("a"), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
