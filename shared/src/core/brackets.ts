// The bracketed parts of JSON or of pasted source code. Nothing is ever run. A JavaScript parser
// would not do, because a title or half a program may stand around the part that matters.

export interface Token {
  readonly text: string;
  readonly offset: number;
}

/** `text` is its opening bracket. Commas and colons are among its parts. */
export interface Group extends Token {
  readonly parts: (Token | Group)[];
  readonly parent?: Group;
  /** Just past its closing bracket. Missing if there is none. */
  end?: number;
}

export const MAX_GROUPS = 100_000;
/** In one pair of brackets. */
export const MAX_PARTS = 200_000;

const COMMENT = /(?:\/\/|#|```).*|\/\*[\s\S]*?(?:\*\/|$)/;
/** One that is never closed is no string: its quote is an apostrophe, or a part of something else. */
const STRING = /(?<![\w\\])(?:"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*'|`[^`]*`|“[^“”\r\n]*”)/;
const TOKEN = new RegExp(`(${COMMENT.source})|${STRING.source}|[\\w$.+-]+|\\S`, "g");
const CLOSERS: Readonly<Record<string, string | undefined>> = { "[": "]", "{": "}" };

/**
 * Gives every group in the order that they open, the first being the whole text. Stops reading
 * past MAX_GROUPS or MAX_PARTS, or once `isHopeless` says so of the group that has just gained a group.
 */
export function findGroups(text: string, isHopeless: (group: Group) => boolean): Group[] {
  let open: Group = { text: "", offset: 0, parts: [], end: text.length };
  const groups = [open];
  for (const { 0: token, 1: comment, index: offset } of text.matchAll(TOKEN)) {
    if (comment !== undefined) continue;
    if (token === "[" || token === "{") {
      const group: Group = { text: token, offset, parts: [], parent: open };
      open.parts.push(group);
      groups.push(group);
      open = group;
      if (groups.length > MAX_GROUPS) break;
    } else if (open.parent && token === CLOSERS[open.text]) {
      open.end = offset + 1;
      open = open.parent;
      if (isHopeless(open)) break;
    } else {
      open.parts.push({ text: token, offset });
      if (open.parent && open.parts.length > MAX_PARTS) break;
    }
  }
  return groups;
}

export function isGroup(part: Token): part is Group {
  return "parts" in part;
}

/** What stands between a group's commas. A trailing comma ends nothing. */
export function itemsOf({ parts }: Group): Token[][] {
  const items: Token[][] = [[]];
  for (const part of parts) {
    if (part.text === ",") items.push([]);
    else items[items.length - 1].push(part);
  }
  return items[items.length - 1].length === 0 ? items.slice(0, -1) : items;
}

/** A string's contents; any other token as it stands. */
export function unquoted({ text }: Token): string {
  if (!/^["'`“]./s.test(text)) return text;
  return text
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, character = "") =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : character.replace(/[nrt]/, " "),
    );
}
