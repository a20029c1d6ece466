import type { RequestHandler } from "express";
import { createRegistry } from "../metrics/registry.ts";
import type { Site } from "./site.ts";

export function metricsRoute(site: Site): RequestHandler {
  const registry = createRegistry(site);
  return async (_request, response) => {
    const metrics = await registry.metrics();
    response.set({ "Content-Type": registry.contentType, "Cache-Control": "no-store" }).end(metrics);
  };
}
