import { editorText } from "../words.ts";
import type { Finding } from "./findings.ts";

/** In the language in use. */
export function lineOf({ kind, values = [], message }: Finding): string {
  if (!kind) return message;
  const words: string | ((...values: string[]) => string) = editorText().desk.problems[kind];
  return typeof words === "string" ? words : words(...values);
}
