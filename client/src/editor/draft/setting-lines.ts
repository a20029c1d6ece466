// Reads and changes one setting in a level's text, and leaves the rest as it was written.

import { isSettingLine, PAIR, spellValue, valueOfPair } from "#shared/core/level-text.ts";
import { isSameKey } from "#shared/core/settings.ts";

/** A new setting goes on the last line of settings while that stays so short. */
const COMFORTABLE_LINE_LENGTH = 80;
const LINE_BREAK = /[\r\n\u2028\u2029]/g;

export function settingIn(text: string, key: string): string | undefined {
  const [pair] = text.split(/[\r\n]/).flatMap((line) => pairsOf(line, key));
  return pair && valueOfPair(pair);
}

/** `lines` is empty, or ends with a line's end. An empty value takes the setting out. */
export function withSettingIn(lines: string, key: string, value: string): string {
  let unwritten = value === "" ? "" : `${key}=${spellValue(value.replace(LINE_BREAK, " "))}`;
  const changed = lines
    .split("\n")
    .slice(0, -1)
    .flatMap((line) => {
      const pairs = pairsOf(line, key);
      if (pairs.length === 0) return line;
      const rewritten = pairs.reduceRight((rest, pair, rank) => replace(rest, pair, rank === 0 ? unwritten : ""), line);
      unwritten = "";
      return /^[\s#,;]*$/.test(rewritten) ? [] : marked(rewritten);
    });
  return (unwritten ? withPair(changed, unwritten) : changed).map((line) => `${line}\n`).join("");
}

function pairsOf(line: string, key: string): RegExpExecArray[] {
  return isSettingLine({ text: line }) ? [...line.matchAll(PAIR)].filter((pair) => isSameKey(pair[1], key)) : [];
}

function replace(line: string, { index, 0: old }: RegExpExecArray, pair: string): string {
  const [before, after] = [line.slice(0, index), line.slice(index + old.length)];
  return pair ? before + pair + after : (before + after.trimStart()).trimEnd();
}

function withPair(lines: readonly string[], pair: string): string[] {
  const last = lines.findLastIndex((text) => isSettingLine({ text }));
  const longer = `${lines[last]?.trimEnd()} ${pair}`;
  // Behind a comment or a quote that is never closed, it would not be read.
  const isRead = [...longer.matchAll(PAIR)].at(-1)?.[0] === pair;
  if (last >= 0 && longer.length <= COMFORTABLE_LINE_LENGTH && isRead) return lines.with(last, marked(longer));
  return lines.toSpliced(last + 1, 0, `# ${pair}`);
}

/** Without its `#`, a line whose values hold brackets could be taken for another format. */
function marked(line: string): string {
  return /^\s*#/.test(line) ? line : `# ${line.trimStart()}`;
}
