import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Links } from "#shared/net/protocol.ts";
import { useExtras } from "../../../load-extras.ts";
import { text } from "../../../text.ts";

const FEEDBACK_MS = 2000;

/** Practice has no links. */
export function Invite({ links }: { links: Links | undefined }): JSX.Element {
  if (!links) {
    return (
      <section class="panel invite">
        <h2 class="label">{text.room.practice}</h2>
        <p class="quiet">{text.room.aboutPractice}</p>
      </section>
    );
  }
  const { playUrl, watchUrl, code } = links;
  const words = text.invite;
  const url = playUrl ?? watchUrl;
  const isLocalOnly = /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);
  return (
    <section class="panel invite">
      <h2 class="label">{words.title}</h2>
      <div class="ticket">
        <LateQrCode url={url} />
        <div>
          {code && (
            <p>
              <small>{words.code}</small> <b class="code">{code}</b>
            </p>
          )}
          <p class="quiet">{playUrl ? words.scan : words.scanToWatch}</p>
          {"share" in navigator && (
            <button type="button" onClick={() => navigator.share({ url }).catch(() => {})}>
              {words.share}
            </button>
          )}
        </div>
      </div>
      {playUrl && <LinkField words={words.playUrl} value={playUrl} />}
      <LinkField words={words.watchUrl} value={watchUrl} />
      {isLocalOnly && <p class="quiet">{words.localOnly}</p>}
    </section>
  );
}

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

function LateQrCode({ url }: { url: string }): JSX.Element {
  const extras = useExtras();
  return extras ? <extras.QrCode url={url} /> : <div class="qr" />;
}
