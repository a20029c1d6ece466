import type { JSX } from "preact";
import type { Replay } from "#shared/core/replay.ts";
import { useLate } from "../../late.ts";
import { lateText } from "../../late-text.ts";
import { watchFile } from "../parts/file-drop.ts";
import { Glyph } from "../parts/glyph.tsx";
import "./run-note.css";

const loadFormat = (): Promise<typeof import("#shared/core/replay-file.ts")> => import("#shared/core/replay-file.ts");

/** No server keeps a round of practice, but it can be watched as a file would be, and downloaded from there. */
export function PracticeNote({ toReplay }: { toReplay: () => Replay }): JSX.Element {
  const words = lateText().records.note;
  const format = useLate(loadFormat);
  return (
    <div class="run-note">
      <p class="quiet">{words.practice}</p>
      {format && format !== "failed" && (
        <button
          type="button"
          class="button"
          aria-label={words.watch}
          title={words.watch}
          onClick={() => watchFile(new File([format.formatReplay(toReplay())], "practice.replay"))}
        >
          <Glyph name="play" />
          <span>{words.watch}</span>
        </button>
      )}
    </div>
  );
}
