import type { JSX } from "preact";
import { LevelPicture } from "../../screens/room/picker/thumbnail.tsx";
import { type Draft, readDraft } from "../draft/draft.ts";

/** A draft with errors has an empty frame. */
export function DraftThumbnail({ draft }: { draft: Draft }): JSX.Element {
  return <LevelPicture subject={draft} find={() => readDraft(draft).level} />;
}
