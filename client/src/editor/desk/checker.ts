import { BackRoom } from "../back-room/back-room.ts";
import type { Workbench } from "../workbench.ts";
import { findingsOf } from "./findings.ts";

/** Keeps the bench's findings up with its draft. A large map takes several frames to check. Gives the way to stop. */
export function keepChecking(bench: Workbench): () => void {
  const backRoom = new BackRoom();
  let isBusy = false;
  const check = async (): Promise<void> => {
    const { draft, notes } = bench;
    if (isBusy || notes.checked === draft) return;
    isBusy = true;
    const findings = await backRoom.do("check", [draft]).catch(() => findingsOf(draft));
    isBusy = false;
    bench.note({ checked: draft, findings });
  };
  const stopListening = bench.listen(() => void check());
  void check();
  return () => {
    stopListening();
    backRoom.stop();
  };
}
