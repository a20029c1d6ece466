import type { JSX } from "preact";
import { LevelPicture } from "../../screens/room/picker/thumbnail.tsx";
import { type Draft, readDraft } from "../draft/draft.ts";

/** A draft with errors has an empty frame. */
export function DraftThumbnail({ draft, width }: { draft: Draft; width?: number }): JSX.Element {
  return <LevelPicture subject={draft} width={width} find={() => readDraft(draft).level} />;
}
