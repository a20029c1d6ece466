// The editor's work that may take longer than a frame.

import { findingsOf } from "../desk/findings.ts";
import { proofOf } from "../trial/proof.ts";
import { findSolution } from "../trial/solution.ts";

export const JOBS = { check: findingsOf, prove: proofOf, solve: findSolution };

export type Jobs = typeof JOBS;
export type Job = { readonly name: keyof Jobs; readonly args: readonly unknown[] };
export type Message = { readonly result: unknown } | { readonly progress: unknown };
