import type { Ruling } from "#shared/net/admin.ts";

const SPACING = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The same for names that differ only in case, spacing, invisible marks or the width of their letters. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().toUpperCase().replace(SPACING, "");
}

/** What a ruling is about. There is one announcement at a time. */
export function subjectOf({ kind, text }: Pick<Ruling, "kind" | "text">): string {
  if (kind === "announcement") return kind;
  return `${kind} ${kind === "name" ? foldName(text) : text}`;
}
