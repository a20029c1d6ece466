import type { desk as english } from "../en/editor-desk.ts";

export const desk: typeof english = {};
