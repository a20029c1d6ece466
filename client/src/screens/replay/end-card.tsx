import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { Glyph, GlyphButton } from "../parts/glyph.tsx";
import { Card } from "../room/play/card.tsx";
import { Contributions } from "../room/play/contributions.tsx";
import { Totals } from "../room/play/result.tsx";
import type { Room } from "../room/room.ts";
import { download } from "./download.ts";
import type { Showing } from "./showing.ts";

/** Lets the last blast be seen. */
const DELAY_MS = 700;

export function EndCard({ room, showing }: { room: Room; showing: Showing }): JSX.Element | null {
  const { source, opened, id, mismatch } = showing;
  const { end, bar } = lateText().replay;
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  const outcome = room.kit.engine.outcome(room.state);
  const tone = outcome === "won" ? "good" : "bad";
  return (
    <div class="replay-end">
      <Card
        title={outcome === "playing" ? end.brokenOff : room.kit.result.titleOf(room, outcome)}
        tone={outcome === "playing" ? undefined : tone}
      >
        <GlyphButton glyph="close" label={text.close} onClick={() => setShown(false)} />
        {mismatch && (
          <p class="problem">
            {end.mismatch} <samp lang="en">{mismatch}</samp>
          </p>
        )}
        <div class="figures">
          <Totals room={room} />
          <Contributions room={room} />
        </div>
        <div class="card-foot">
          <div class="actions">
            <button type="button" class="primary" onClick={() => source.play()}>
              <Glyph name="anticlockwise" />
              {end.again}
            </button>
            <button type="button" onClick={() => download(opened.replay, id)}>
              <Glyph name="drop" />
              {bar.download}
            </button>
          </div>
        </div>
      </Card>
    </div>
  );
}
