// The words of the editor, apart from all others so that only an author fetches them.

import { desk } from "./en/editor-desk.ts";
import { easel } from "./en/editor-easel.ts";
import { publish } from "./en/editor-publish.ts";
import { shell } from "./en/editor-shell.ts";
import { trial } from "./en/editor-trial.ts";
import type { Language } from "./language.ts";
import { desk as zhDesk } from "./zh/editor-desk.ts";
import { easel as zhEasel } from "./zh/editor-easel.ts";
import { publish as zhPublish } from "./zh/editor-publish.ts";
import { shell as zhShell } from "./zh/editor-shell.ts";
import { trial as zhTrial } from "./zh/editor-trial.ts";

const en = { desk, easel, publish, shell, trial };

export type EditorText = typeof en;

export const EDITOR_WORDS: Readonly<Record<Language, EditorText>> = {
  en,
  "zh-Hans": { desk: zhDesk, easel: zhEasel, publish: zhPublish, shell: zhShell, trial: zhTrial },
};
