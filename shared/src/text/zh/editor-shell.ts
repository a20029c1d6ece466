import type { shell as english } from "../en/editor-shell.ts";

export const shell: typeof english = {};
