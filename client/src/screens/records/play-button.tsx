import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, playAddress } from "../../address.ts";
import { api, Refused } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import type { Choice } from "./choice.ts";

/** Opens a room on the level whose records are shown. */
export function PlayButton({ choice: { level, difficulty } }: { choice: Choice }): JSX.Element {
  const [status, setStatus] = useState<"busy" | "noRoomLeft" | "noServer">();
  const openRoom = async (): Promise<void> => {
    if (status === "busy") return;
    setStatus("busy");
    try {
      goTo(playAddress((await api<{ code: string }>("rooms", { level, difficulty })).code));
    } catch (error) {
      setStatus(error instanceof Refused ? "noRoomLeft" : "noServer");
    }
  };
  return (
    <div class="play-level">
      <button type="button" class="primary" aria-busy={status === "busy"} onClick={openRoom}>
        <Glyph name="play" />
        {lateText().records.choice.play}
      </button>
      <p class="problem" role="alert">
        {status && status !== "busy" && text.home[status]}
      </p>
    </div>
  );
}
