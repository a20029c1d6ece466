import type { HttpError } from "../http/errors.ts";

type Result = "published" | "repeated" | "failed" | NonNullable<HttpError["reason"]>;

/** What has come of the caves that were sent to this process. The results are ours, so a client cannot add a series. */
export const submissionsByResult: Partial<Record<Result, number>> = { published: 0 };

export function countSubmission(result: Result): void {
  submissionsByResult[result] = (submissionsByResult[result] ?? 0) + 1;
}
