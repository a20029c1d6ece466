import type { takeover as english } from "../en/takeover.ts";

export const takeover: typeof english = {};
