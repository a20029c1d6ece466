import type { publish as english } from "../en/editor-publish.ts";

export const publish: typeof english = {};
