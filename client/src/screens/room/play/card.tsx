import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openDialog } from "../../../input/focus.ts";

interface CardProps {
  title: string;
  tone?: "good" | "bad";
  children: ComponentChildren;
}

/** A panel over the cave. It takes the focus, so a screen reader reads it and Tab goes to its buttons. */
export function Card({ title, tone, children }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => void (openDialog() ?? card.current?.focus()), []);
  return (
    <section ref={card} class="panel card" data-tone={tone} tabIndex={-1} aria-labelledby={titleId}>
      <h2 id={titleId} class={tone}>
        {title}
      </h2>
      {children}
    </section>
  );
}
