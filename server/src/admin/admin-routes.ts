import { Router } from "express";
import type { Site } from "../http/site.ts";

/** Everything under /admin and /api/admin. */
export function adminRoutes(_site: Site): Router {
  return Router();
}
