import { ADMIN_WORDS, type AdminText } from "#shared/text/admin.ts";
import { language } from "../../text.ts";

/** Ask when the words are needed: the admin may change the language. */
export function adminText(): AdminText {
  return ADMIN_WORDS[language];
}
