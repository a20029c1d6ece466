import type { RequestHandler } from "express";
import type { Site } from "./site.ts";

export function metricsRoute(_site: Site): RequestHandler {
  return (_request, _response, next) => next();
}
