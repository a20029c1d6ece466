import type { Request } from "express";
import { z } from "zod";
import { describeIssue } from "#shared/core/describe-issue.ts";
import { HttpError } from "./errors.ts";

/** A secret that a browser has made. */
export const secret = z.string().min(16).max(64);

export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  return checked(request.body ?? {}, schema);
}

export function queryOf<T>(request: Request, schema: z.ZodType<T>): T {
  return checked(request.query, schema);
}

function checked<T>(input: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new HttpError(400, describeIssue(parsed.error));
  return parsed.data;
}
