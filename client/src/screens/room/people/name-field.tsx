import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { saveName } from "../../../storage.ts";
import { text } from "../../../text.ts";
import type { Room } from "../room.ts";

/** Renames at every keystroke, so that nothing typed is lost when the round starts. Emptying it undoes the change. */
export function NameField({ room: { here, source }, rank }: { room: Room; rank: number }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const nameAtFocus = useRef(here[rank].name);
  const rename = (typed: string): void => {
    setDraft(typed);
    const name = typed.trim() || nameAtFocus.current;
    source.command(rank, { type: "rename", name });
    saveName(rank, name);
  };
  return (
    <input
      aria-label={text.crew.nameLabels[rank]}
      dir="auto"
      maxLength={MAX_NAME_LENGTH}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      value={draft ?? here[rank].name}
      onInput={(event) => rename(event.currentTarget.value)}
      onFocus={() => {
        nameAtFocus.current = here[rank].name;
      }}
      onBlur={() => setDraft(undefined)}
      onKeyDown={(event) => /^(Enter|Escape)$/.test(event.key) && !event.isComposing && event.currentTarget.blur()}
    />
  );
}
