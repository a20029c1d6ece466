import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { toOneLine } from "#shared/core/plain-text.ts";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { saveName } from "../../../storage.ts";
import { text } from "../../../text.ts";
import type { Room } from "../room.ts";

/** The server does not answer a name that it refuses. One that it takes is back well within this. */
const REFUSED_AFTER_MS = 1500;

/** Renames at every keystroke, so that nothing typed is lost when the round starts. Emptying it undoes the change. */
export function NameField({ room: { here, source }, rank }: { room: Room; rank: number }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const nameAtFocus = useRef(here[rank].name);
  const [wanted, setWanted] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const isAwaited = wanted !== undefined && wanted !== here[rank].name && !source.trouble;
  useEffect(() => {
    setRefused(false);
    if (!isAwaited) return setWanted(undefined);
    const timer = setTimeout(() => setRefused(true), REFUSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [wanted, isAwaited]);
  const rename = (typed: string): void => {
    setDraft(typed);
    const name = typed.trim() || nameAtFocus.current;
    source.command(rank, { type: "rename", name });
    setWanted(source.links && toOneLine(name));
    saveName(rank, name);
  };
  return (
    <>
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
      {isRefused && (
        <small class="bad refused-name" role="alert">
          {text.crew.nameRefused}
        </small>
      )}
    </>
  );
}
