import { EDITOR_WORDS, type EditorText } from "#shared/text/editor.ts";
import { language } from "../text.ts";

/** Ask when the words are needed: the author may change the language. */
export function editorText(): EditorText {
  return EDITOR_WORDS[language];
}
