import type { JSX } from "preact";
import { lateText } from "../../late-text.ts";
import { formatTicks } from "../../text.ts";
import "./takeover.css";

/** In the lobby of a room whose rounds start at `tick` of a replay. */
export function TakenOverNote({ tick }: { tick: number }): JSX.Element {
  const words = lateText().takeover;
  return (
    <p class="taken-over">
      <strong>{words.takenOverAt(formatTicks(tick))}</strong> {words.unranked}
    </p>
  );
}
