import type { replay as english } from "../en/replay.ts";

export const replay: typeof english = {};
