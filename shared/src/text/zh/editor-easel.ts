import type { easel as english } from "../en/editor-easel.ts";

export const easel: typeof english = {};
