import type { Workbench } from "../workbench.ts";
import { findingsOf } from "./findings.ts";

/** Keeps the bench's findings up with its draft. Gives the way to stop. */
export function keepChecking(bench: Workbench): () => void {
  const check = (): void => {
    const { draft, notes } = bench;
    if (notes.checked !== draft) bench.note({ checked: draft, findings: findingsOf(draft) });
  };
  check();
  return bench.listen(check);
}
