import { z } from "zod";

/** A secret that a browser has made. */
export const secret = z.string().min(16).max(64);
