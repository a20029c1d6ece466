import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lobby } from "#shared/net/protocol.ts";
import { dismissedAnnouncement, saveDismissedAnnouncement } from "../../storage.ts";
import { formatTime, text } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";

/** A bar above the page, for what the server says to every room: its host's announcement, and that it is stopping. */
export function Bulletin({ lobby }: { lobby: Lobby }): JSX.Element {
  const { announcement, closesIn = 0, phase, countdown } = lobby;
  const words = text.bulletin;
  const bar = useRef<HTMLDivElement>(null);
  const [dismissed, setDismissed] = useState(dismissedAnnouncement);
  useLayoutEffect(() => (bar.current ? pushPageBelow(bar.current) : undefined), []);
  const dismiss = (): void => {
    saveDismissedAnnouncement(announcement ?? "");
    setDismissed(announcement);
  };

  const hasRound = phase === "playing" || phase === "paused" || countdown > 0;
  return (
    <div ref={bar} class="bulletin">
      {closesIn > 0 && (
        <div class="closing">
          <p role="alert">{hasRound ? words.finishRound : words.stopping}</p>
          {hasRound && <b role="timer">{formatTime(closesIn)}</b>}
        </div>
      )}
      {announcement && announcement !== dismissed && (
        <div>
          <p role="alert">
            <b>{words.fromHost}</b> <bdi>{announcement}</bdi>
          </p>
          <GlyphButton glyph="close" label={words.dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** Screens keep clear of the bar as they do of a notch, so it covers nothing. */
function pushPageBelow(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--bulletin", `${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty("--bulletin");
  };
}
