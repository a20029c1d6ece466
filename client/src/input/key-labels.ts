// What is printed on a physical key, as far as the browser lets us know.

import { text } from "../text.ts";

// biome-ignore format: a table reads best with one group of keys a line
const printed = new Map(Object.entries({
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→",
  Comma: ",", Period: ".", Slash: "/", Semicolon: ";", Quote: "'", Minus: "-", Equal: "=",
  BracketLeft: "[", BracketRight: "]", Backslash: "\\", Backquote: "`",
}));

type Layout = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** Few browsers tell the layout, and only on HTTPS. The others give it away key by key. */
export function learnKeyLabels(): void {
  const learn = (code: string, key: string): void => {
    if (/^[!-\u024f]$/.test(key) && !/^(Digit|Numpad)/.test(code)) printed.set(code, key.toUpperCase());
  };
  const learnAll = (layout: ReadonlyMap<string, string>): void => {
    for (const [code, key] of layout) learn(code, key);
  };
  (navigator as Layout).keyboard?.getLayoutMap().then(learnAll, () => {});
  window.addEventListener("keydown", ({ code, key, shiftKey, altKey }) => shiftKey || altKey || learn(code, key), true);
}

export function labelOf(code: string): string {
  return printed.get(code) ?? text.keyNames[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}
