import type { JSX } from "preact";
import { lateText } from "../../late-text.ts";
import { problemTextFrom } from "../../problem.ts";
import { text } from "../../text.ts";
import type { Answer } from "./answer.ts";

/** Stands in for an answer that has not come, or cannot. */
export function Awaited({ answer: { problem, askAgain } }: { answer: Answer<unknown> }): JSX.Element {
  return (
    <div class="empty-list">
      <p class={problem ? "bad" : "quiet"} role="status">
        {problem ? problemTextFrom(lateText().records.problems, problem) : text.loading.busy}
      </p>
      {problem && problem !== "noSuchLevel" && problem !== "removed" && (
        <button type="button" onClick={askAgain}>
          {text.notice.again}
        </button>
      )}
    </div>
  );
}
