import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, playAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
import { Glyph } from "../parts/glyph.tsx";
import type { Choice } from "./choice.ts";
import "./play-button.css";

interface PlayButtonProps {
  choice: Choice;
  label?: string;
  startsAtOnce?: boolean;
}

/** Opens a room on a level. */
export function PlayButton({ choice: { level, difficulty }, label, startsAtOnce }: PlayButtonProps): JSX.Element {
  const [status, setStatus] = useState<Problem | "opening">();
  const openRoom = async (): Promise<void> => {
    if (status === "opening") return;
    setStatus("opening");
    try {
      goTo(playAddress((await api<{ code: string }>("rooms", { level, difficulty })).code), { startsAtOnce });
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
