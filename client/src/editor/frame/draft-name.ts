import { MAX_LABEL_LENGTH } from "#shared/core/common-settings.ts";
import { toLabel } from "#shared/core/plain-text.ts";
import { type Draft, settingOf } from "../draft/draft.ts";
import { editorText } from "../words.ts";

export function nameOf(draft: Draft): string {
  return toLabel(settingOf(draft, "name") ?? "", MAX_LABEL_LENGTH) || editorText().shell.untitled[draft.game];
}
