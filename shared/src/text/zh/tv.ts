import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {};
