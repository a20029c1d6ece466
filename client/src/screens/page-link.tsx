import type { ComponentChildren, JSX } from "preact";

interface PageLinkProps {
  to: URL;
  class?: string;
  children: ComponentChildren;
}

/** A button that goes to another of our pages without loading anything, so it works with no network. */
export function PageLink({ to, class: extraClass = "", children }: PageLinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", to);
    window.dispatchEvent(new PopStateEvent("popstate"));
  };
  return (
    <a class={`button ${extraClass}`} href={to.href} onClick={follow}>
      {children}
    </a>
  );
}
