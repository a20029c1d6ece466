import type { ZodError } from "zod";

/** The first thing wrong with some JSON, and where. */
export function describeIssue({ issues: [{ path, message }] }: ZodError): string {
  return path.length > 0 ? `"${path.join(".")}": ${message}` : message;
}
