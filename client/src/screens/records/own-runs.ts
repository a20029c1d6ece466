import type { RunsPage } from "#shared/net/runs.ts";
import { api } from "../../api.ts";
import { ownerToken } from "../../owner.ts";

/** `before` is the id of the last run on the page before. */
export function fetchOwnRuns(limit: number, before?: string): Promise<RunsPage> {
  return api<RunsPage>("runs", { owner: ownerToken(), limit, before });
}
