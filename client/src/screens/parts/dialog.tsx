import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text.ts";
import { GlyphButton } from "./glyph.tsx";

interface DialogProps {
  title: string;
  class?: string;
  /** Beside the title. */
  tabs?: ComponentChildren;
  /** When it changes, the body scrolls back to its top. */
  page?: unknown;
  /** Stays in sight while the rest scrolls. */
  toolbar?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside it, and closes it on Escape. */
export function Dialog({ title, class: name, tabs, page, toolbar, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [isPressedOutside, setPressedOutside] = useState(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Not its first control: a search field would bring up a phone's keyboard.
    dialog.current?.querySelector<HTMLElement>(".dialog-body")?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => void dialog.current?.querySelector(".dialog-body")?.scrollTo(0, 0), [page]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape
    <dialog
      ref={dialog}
      class={name}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={({ target }) => setPressedOutside(target === dialog.current)}
      // No sooner, or the click would land on what lies under the backdrop.
      onClick={({ target }) => isPressedOutside && target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {tabs}
        <GlyphButton glyph="close" label={text.close} onClick={onClose} />
      </div>
      {toolbar}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <section class="dialog-body" tabIndex={0} aria-labelledby={titleId}>
        {children}
      </section>
    </dialog>
  );
}
