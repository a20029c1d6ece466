// Apart from request.ts, so that a worker thread can use it without loading the routes' errors and log.

import { z } from "zod";

/** A secret that a browser has made. */
export const secret = z.string().min(16).max(64);
