import type { ComponentChildren, JSX } from "preact";
import { goTo } from "../../address.ts";

interface PageLinkProps {
  to: string | URL;
  class?: string;
  /** For a link that is only a picture. */
  label?: string;
  children: ComponentChildren;
}

/** A link to another of our pages, which looks like a button. */
export function PageLink({ to, class: extraClass = "", label, children }: PageLinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(to);
  };
  return (
    <a class={`button ${extraClass}`} href={String(to)} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}
