import type { JSX } from "preact";
import { formatRunTime } from "#shared/net/runs.ts";
import { replayAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { momentAddress } from "./tick-link.ts";

export function LinkDialog({ id, tick, onClose }: { id: string; tick: number; onClose: () => void }): JSX.Element {
  const words = lateText().replay.link;
  return (
    <Dialog title={words.title} class="replay-links" onClose={onClose}>
      <LinkField words={{ label: words.at(formatRunTime(tick)), copy: words.copy }} value={momentAddress(id, tick)} />
      <LinkField words={words.start} value={replayAddress(id)} />
    </Dialog>
  );
}
