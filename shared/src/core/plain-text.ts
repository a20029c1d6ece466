// Users' text, made safe to show on a screen, in a terminal or in a log.

/** Control characters, line breaks, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;
const MAX_QUOTED_LENGTH = 40;

export function toOneLine(text: string): string {
  return text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim();
}

/** A name from a file that we do not get to refuse: printable, and cut to length. */
export function toLabel(text: string, maxLength: number): string {
  const characters = [
    ...text
      .slice(0, 2 * maxLength + 2)
      .replace(UNPRINTABLE, " ")
      .trim(),
  ];
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join("")}…` : characters.join("");
}

/** Spells out what cannot be seen, so that a message can name it. */
export function escapeUnprintable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    character === "\t" ? "\\t" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${escapeUnprintable(shown)}"`;
}
