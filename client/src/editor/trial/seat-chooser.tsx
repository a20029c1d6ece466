import type { JSX } from "preact";
import type { Kit } from "../../games/kit.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { GlyphButton } from "../../screens/parts/glyph.tsx";
import { Face } from "../../screens/parts/icon.tsx";
import { FrameButton } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import type { TrialSource } from "./trial-source.ts";

/** The team of a test, and which of them the author plays. */
export function SeatChooser({ kit, source }: { kit: Kit; source: TrialSource }): JSX.Element {
  const words = editorText().trial;
  const { tracks, level } = source.take;
  const size = tracks.length;
  useHotkey(size > 1 ? "KeyN" : undefined, () => source.sit((source.seat + 1) % size));
  return (
    <fieldset class="seat-chooser" aria-label={words.team}>
      {tracks.map((_, seat) => (
        <button
          key={seat}
          type="button"
          class="square"
          aria-label={words.playAs(seat + 1)}
          title={`${words.playAs(seat + 1)}${seat === (source.seat + 1) % size && size > 1 ? " (N)" : ""}`}
          aria-pressed={seat === source.seat}
          onClick={() => source.sit(seat)}
        >
          <Face kit={kit} seat={seat} size={28} />
        </button>
      ))}
      {size < level.players.max && (
        <GlyphButton glyph="plus" label={words.addPlayer} onClick={() => source.sit(size, size + 1)} />
      )}
      {size > level.players.min && (
        <FrameButton
          glyph="minus"
          label={words.dropPlayer}
          onClick={() => source.sit(Math.min(source.seat, size - 2), size - 1)}
        />
      )}
    </fieldset>
  );
}
