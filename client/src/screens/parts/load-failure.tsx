import type { JSX } from "preact";
import { text } from "../../text.ts";

/** Stands in for a part of the page that did not arrive. A seat is held over the reload. */
export function LoadFailure(): JSX.Element {
  return (
    <div class="load-failure">
      <p role="alert">{text.loading.failed}</p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {text.loading.reload}
      </button>
    </div>
  );
}

export function LoadFailurePage(): JSX.Element {
  return (
    <main class="notice">
      <LoadFailure />
    </main>
  );
}
