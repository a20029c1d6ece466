import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { Refusal } from "#shared/net/protocol.ts";
import { Refused } from "../api.ts";
import { useHotkey } from "../input/hotkey.ts";
import { swallowRunOn } from "../input/run-on.ts";
import { type Problem, problemOf, problemText } from "../problem.ts";
import type { LastRoom } from "../sources/last-room.ts";
import { playOn } from "../sources/reopen.ts";
import { claimReload } from "../storage.ts";
import { text } from "../text.ts";
import { Glyph } from "./parts/glyph.tsx";

/** The one press that takes the players of a lost room to a new one. */
export function PlayOn({ lost, isServerBack }: { lost: LastRoom; isServerBack: boolean }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const stay = useMemo(() => new AbortController(), []);
  const [status, setStatus] = useState<Problem | "opening">();
  useLayoutEffect(swallowRunOn, []);
  useLayoutEffect(() => {
    button.current?.focus();
    // Whoever has left the page meanwhile is not pulled into the room.
    return () => stay.abort();
  }, []);
  useLayoutEffect(() => {
    if (isServerBack) setStatus((old) => (old === "opening" ? old : undefined));
  }, [isServerBack]);

  const open = (): void => {
    if (status === "opening") return;
    setStatus("opening");
    playOn(lost, stay.signal).catch((error: unknown) => {
      if (error instanceof Refused && error.status === Refusal.stalePage && claimReload()) location.reload();
      else setStatus(problemOf(error));
    });
  };
  useHotkey("Space", open);
  return (
    <div class="play-on">
      <button
        ref={button}
        type="button"
        class="primary"
        aria-busy={status === "opening"}
        onClick={open}
        onKeyDown={ignoreRepeat}
      >
        <Glyph name="play" />
        {text.playOn.button}
      </button>
      <small>{isDraftId(lost.level) ? text.playOn.aboutDraft : text.playOn.about}</small>
      <p class="problem" role="alert">
        {status && status !== "opening" && problemText(status)}
      </p>
    </div>
  );
}

/** Space may still be down from the round. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.code === "Space") event.preventDefault();
}
