// Where on the page the keyboard is.

export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** The one on top: a dialog that is opened from another lies within it. */
export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

/** Such a button would take the next Space for itself. One in a dialog may keep it. */
export function dropFocusFromButton(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLButtonElement && !activeElement.closest("dialog")) activeElement.blur();
}

/** A button that is pressed with a mouse or a finger keeps no focus, and so no dialog hands it back either. */
export function keepFocusOffClickedButtons(): void {
  window.addEventListener("click", ({ detail }) => detail > 0 && dropFocusFromButton(), true);
}
