import type { Request } from "express";
import { z } from "zod";
import { describeIssue } from "#shared/core/describe-issue.ts";
import { HttpError } from "./errors.ts";

export function countUpTo(max: number): z.ZodType<number> {
  const error = `it must be a whole number from 1 to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(max, { error });
}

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
