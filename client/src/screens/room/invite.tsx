import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Links } from "#shared/net/protocol.ts";

const FEEDBACK_MS = 2000;

export function Invite({ links: { playUrl, watchUrl, code } }: { links: Links }): JSX.Element {
  const isLocalOnly = /^(localhost|127\..*|\[::1\])$/.test(new URL(watchUrl).hostname);
  return (
    <section>
      <h2>
        Invite friends
        {code && (
          <span>
            Code <b class="code">{code}</b>
          </span>
        )}
      </h2>
      {playUrl && <LinkField label="Play link" url={playUrl} />}
      <LinkField label="Watch link" url={watchUrl} />
      {isLocalOnly && <p class="quiet">Other devices cannot reach this server, so these links work only here.</p>}
    </section>
  );
}

function LinkField({ label, url }: { label: string; url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [feedback, setFeedback] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setFeedback(""), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  const copy = async (): Promise<void> => {
    if (field.current) setFeedback((await copyFrom(field.current)) ? "Copied" : "Selected");
  };
  return (
    <div class="field-row link">
      <label>
        <span>{label}</span>
        <input ref={field} readOnly value={url} onClick={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" aria-label={`Copy the ${label.toLowerCase()}`} onClick={copy}>
        <span role="status">{feedback || "Copy"}</span>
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
