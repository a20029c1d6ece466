import type { JSX } from "preact";
import { text } from "../../text.ts";
import { Logo } from "./logo.tsx";

/** A whole page that says what is on its way. It fades in, so that a short wait shows nothing. */
export function Waiting({ for: what = text.loading.busy }: { for?: string }): JSX.Element {
  return (
    <main class="notice on-its-way">
      <h1>
        <Logo />
      </h1>
      <p class="quiet" role="status">
        {what}
      </p>
    </main>
  );
}
