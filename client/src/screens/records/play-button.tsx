import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, playAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
import { Glyph } from "../parts/glyph.tsx";
import type { Choice } from "./choice.ts";

/** Opens a room on the level whose records are shown. */
export function PlayButton({ choice: { level, difficulty }, label }: { choice: Choice; label?: string }): JSX.Element {
  const [status, setStatus] = useState<Problem | "opening">();
  const openRoom = async (): Promise<void> => {
    if (status === "opening") return;
    setStatus("opening");
    try {
      goTo(playAddress((await api<{ code: string }>("rooms", { level, difficulty })).code));
    } catch (error) {
      setStatus(problemOf(error));
    }
  };
  return (
    <div class="play-level">
      <button type="button" class="primary" aria-busy={status === "opening"} onClick={openRoom}>
        <Glyph name="play" />
        {label ?? lateText().records.choice.play}
      </button>
      <p class="problem" role="alert">
        {status && status !== "opening" && problemText(status)}
      </p>
    </div>
  );
}
