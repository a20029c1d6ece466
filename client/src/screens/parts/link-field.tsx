import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text.ts";

const FEEDBACK_MS = 2000;

/** A link, and a button that copies it. */
export function LinkField({ words, value }: { words: { label: string; copy: string }; value: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [caption, setCaption] = useState<"copy" | "copied" | "selected">("copy");
  useEffect(() => {
    const timer = setTimeout(() => setCaption("copy"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [caption]);

  const copy = async (): Promise<void> => {
    if (field.current) setCaption((await copyFrom(field.current)) ? "copied" : "selected");
  };
  return (
    <div class="field-row link">
      <label>
        <span>{words.label}</span>
        <input ref={field} readOnly value={value} onClick={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" aria-label={words.copy} onClick={copy}>
        <span role="status">{text.invite[caption]}</span>
      </button>
    </div>
  );
}

/** If the browser allows no way of copying, the text is left selected for the user to copy. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Browsers keep `navigator.clipboard` for HTTPS, and a LAN address is plain HTTP.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    const isCopied = document.execCommand("copy");
    if (isCopied) field.blur();
    return isCopied;
  }
}
