import type { trial as english } from "../en/editor-trial.ts";

export const trial: typeof english = {};
