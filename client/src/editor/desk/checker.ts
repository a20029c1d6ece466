import { BackRoom } from "../back-room/back-room.ts";
import type { Workbench } from "../workbench.ts";
import { findingsOf } from "./findings.ts";

/** Lets the frame that ends a stroke be drawn first. */
const CHECK_DELAY_MS = 50;

/** Keeps the bench's findings up with its draft. A large map takes several frames to check. Gives the way to stop. */
export function keepChecking(bench: Workbench): () => void {
  const backRoom = new BackRoom();
  let isBusy = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = async (): Promise<void> => {
    const { draft, notes } = bench;
    if (isBusy || notes.checked === draft) return;
    isBusy = true;
    const findings = await backRoom.do("check", [draft]).catch(() => findingsOf(draft));
    isBusy = false;
    bench.note({ checked: draft, findings });
  };
  const stopListening = bench.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_DELAY_MS);
  });
  void check();
  return () => {
    stopListening();
    clearTimeout(timer);
    backRoom.stop();
  };
}
