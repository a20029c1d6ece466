import type { JSX } from "preact";
import { useLate } from "../../../late.ts";

const load = (): Promise<typeof import("../../takeover/taken-over-note.tsx")> =>
  import("../../takeover/taken-over-note.tsx");

export function LateTakenOverNote({ tick }: { tick: number }): JSX.Element | null {
  const part = useLate(load);
  return part && part !== "failed" ? <part.TakenOverNote tick={tick} /> : null;
}
