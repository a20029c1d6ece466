import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "#shared/core/replay.ts";
import { goTo, playAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { problemTextFrom } from "../../problem.ts";
import { Glyph } from "../parts/glyph.tsx";
import { openTakeover, type TakeoverProblem } from "./open-takeover.ts";
import "./takeover.css";

interface TakeOverProps {
  replay: Replay;
  /** Of a replay that the server keeps. Any other is uploaded. */
  id?: string;
  /** The tick on screen. It is asked for once, at the press, so it may pause the replay too. */
  tick: () => number;
  /** The outcome at that tick is no longer `playing`. */
  isSettled: boolean;
}

/** Opens a room at the moment that a replay shows, and goes there. */
export function TakeOverButton({ replay, id, tick, isSettled }: TakeOverProps): JSX.Element {
  const words = lateText().takeover;
  const noteId = useId();
  const request = useRef<AbortController | undefined>(undefined);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<TakeoverProblem>();
  // A plain effect runs a frame late, and would wipe the answer to a press in between.
  useLayoutEffect(() => setProblem(undefined), [replay, isSettled]);
  useEffect(
    () => () => {
      request.current?.abort();
      request.current = undefined;
    },
    [],
  );

  const takeOver = async (): Promise<void> => {
    // A finger cannot hover for the reason.
    setProblem(isSettled ? "settled" : undefined);
    if (isBusy || isSettled) return;
    setBusy(true);
    request.current = new AbortController();
    const answer = await openTakeover(id ?? replay, tick(), request.current);
    // Whoever has left the page meanwhile is not pulled into the room.
    if (!request.current) return;
    setBusy(false);
    if ("code" in answer) goTo(playAddress(answer.code));
    else setProblem(answer.problem);
  };

  return (
    <div class="take-over">
      {/* Not `disabled`, which would drop the focus as a replay plays to its end. */}
      <button
        type="button"
        class="primary"
        title={isSettled ? words.problems.settled : words.about}
        aria-disabled={isSettled || isBusy}
        aria-describedby={noteId}
        onClick={takeOver}
      >
        <Glyph name="play" />
        {isBusy ? words.opening : words.button}
      </button>
      <p id={noteId} hidden>
        {isSettled ? words.problems.settled : words.about}
      </p>
      <p class="problem" role="alert">
        {problem && problemTextFrom(words.problems, problem)}
      </p>
    </div>
  );
}
