import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LinkedRoom } from "#shared/net/protocol.ts";
import type { RunListing } from "#shared/net/runs.ts";
import { playAddress, replayAddress, SERVER_URL, watchAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { formatNumber, formatTicks, isolated, levelText, text } from "../../text.ts";
import { crewLine } from "../parts/crew-line.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { QrCode } from "../room/people/qr-code.tsx";
import type { Room } from "../room/room.ts";
import type { Show } from "./channel.ts";

interface CaptionProps {
  room: Room;
  show: Show;
  listing: LinkedRoom | undefined;
  homeUrl: string;
  /** Left out in the bare view, which has nothing to press. */
  onSkip: (() => void) | undefined;
}

export function kindOf({ film }: Show): "live" | "replay" | "demo" {
  if (!film) return "live";
  return film.run ? "replay" : "demo";
}

export function Caption({ room: { lobby }, show, listing, homeUrl, onSkip }: CaptionProps): JSX.Element {
  const words = lateText().tv;
  const { roomId, film } = show;
  const run = film?.run;
  const kind = kindOf(show);
  const crew = run?.crew ?? lobby.players.map(({ name, isBot }) => ({ name, bot: isBot }));
  const invitation = listing?.playUrl ?? homeUrl;
  return (
    <section class="tv-caption" aria-label={words.nowShowing}>
      <div class="tv-billing">
        <h2>
          <span class="tv-kind" data-kind={kind}>
            {words[kind]}
          </span>{" "}
          {isolated(levelText(lobby.levelName, lobby.level))}
        </h2>
        <p class="quiet">{kind === "demo" ? words.demoCrew : crewLine(crew)}</p>
        {run && <Feat run={run} />}
      </div>
      {onSkip && (
        <nav>
          {listing?.code && (
            <PageLink to={playAddress(listing.code)} class="primary">
              {text.home.join}
            </PageLink>
          )}
          {roomId && <PageLink to={watchAddress(roomId)}>{text.home.watch}</PageLink>}
          {run && <PageLink to={replayAddress(run.replay)}>{words.openReplay}</PageLink>}
          <Skip onSkip={onSkip} />
          <PageLink to={SERVER_URL}>{words.home}</PageLink>
        </nav>
      )}
      <div class="tv-invitation">
        <p>
          <strong>{listing?.playUrl ? words.joinThem : words.comeAndPlay}</strong>
          {invitation.replace(/^https?:\/\/|\/$/g, "")}
        </p>
        <QrCode url={invitation} />
      </div>
    </section>
  );
}

let skipHadFocus = false;

/** Each show has a new one, which takes the focus from the last, so that a keyboard can go on skipping. */
function Skip({ onSkip }: { onSkip: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current;
    if (skipHadFocus) element?.focus();
    return () => {
      skipHadFocus = document.activeElement === element;
    };
  }, []);
  return (
    <button ref={button} type="button" aria-keyshortcuts="N" onClick={onSkip}>
      {lateText().tv.skip}
      <Glyph name="right" />
    </button>
  );
}

function Feat({ run: { ticks, score } }: { run: RunListing }): JSX.Element {
  const words = lateText().tv;
  return (
    <p class="tv-feat">
      <Glyph name="star" />
      {[words.record, formatTicks(ticks), words.points(formatNumber(score))].join(" · ")}
    </p>
  );
}
