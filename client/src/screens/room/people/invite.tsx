import type { JSX } from "preact";
import type { Links } from "#shared/net/protocol.ts";
import { useExtras } from "../../../load-extras.ts";
import { text } from "../../../text.ts";
import { LinkField } from "../../parts/link-field.tsx";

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

function LateQrCode({ url }: { url: string }): JSX.Element {
  const extras = useExtras();
  return extras ? <extras.QrCode url={url} /> : <div class="qr" />;
}
