import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { lateText } from "../../late-text.ts";
import { formatTime } from "../../text.ts";
import "./takeover.css";

/** In the lobby of a room whose rounds start at `tick` of a replay. */
export function TakenOverNote({ tick }: { tick: number }): JSX.Element {
  const words = lateText().takeover;
  return (
    <p class="taken-over">
      <strong>{words.takenOverAt(formatTime(Math.floor(tick / TICKS_PER_SECOND)))}</strong> {words.unranked}
    </p>
  );
}
