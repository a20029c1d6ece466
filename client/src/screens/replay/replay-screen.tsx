import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OpenedReplay } from "#shared/games/open-replay.ts";
import { goTo, SERVER_URL } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { levelText, text } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";
import { LoadFailurePage } from "../parts/load-failure.tsx";
import { useTitle } from "../parts/title.ts";
import { Waiting } from "../parts/waiting.tsx";
import { useRoom } from "../room/room.ts";
import { useWakeLock } from "../room/wake-lock.ts";
import { watchOptionsOf } from "../watch/options.ts";
import { Theatre } from "../watch/theatre.tsx";
import { TheatreSound } from "../watch/theatre-sound.tsx";
import { AboutDialog } from "./about-dialog.tsx";
import { EndCard } from "./end-card.tsx";
import { LinkDialog } from "./link-dialog.tsx";
import { PlaybackBar } from "./playback-bar.tsx";
import { ReplayButton } from "./replay-glyphs.ts";
import { Showing } from "./showing.ts";
import { tickIn } from "./tick-link.ts";

/** How long a bare view keeps the last picture before it starts over. */
const REST_MS = 3000;

interface ReplayScreenProps {
  opened: OpenedReplay;
  id: string | undefined;
  onFile: (file: File) => void;
  /** To the other recordings of its file, if there are any. */
  onBack: (() => void) | undefined;
}

export function ReplayScreen({ opened, id, onFile, onBack }: ReplayScreenProps): JSX.Element {
  const words = lateText().replay;
  const { isBare, hasSound } = watchOptionsOf(location.search);
  const [showing] = useState(() => begin(new Showing(opened, id), tickIn(location.search), isBare));
  const { source } = showing;
  const room = useRoom(source);
  const [dialog, setDialog] = useState<"link" | "about">();
  useTitle(`${levelText(source.lobby.levelName, source.lobby.level)} · ${words.title}`);
  useWakeLock();
  useEffect(() => {
    const timer = isBare && source.isAtEnd ? setTimeout(() => source.play(), REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [source.isAtEnd]);

  if (!room) return <Waiting for={words.fetching} />;
  if (room === "failed") return <LoadFailurePage />;
  const open = (wanted: typeof dialog): void => {
    source.pause();
    setDialog(wanted);
  };
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      {onBack && <GlyphButton glyph="levels" label={words.files.recordings} onClick={onBack} />}
      <ReplayButton glyph="about" label={words.about.title} data-opens-menu onClick={() => open("about")} />
      <GlyphButton glyph="leave" label={text.notice.home} onClick={() => goTo(SERVER_URL)} />
    </>
  );
  const overlay = (
    <>
      <p class="replay-warning" role="alert">
        {showing.mismatch && words.end.mismatch}
      </p>
      {source.isAtEnd && !source.isHeld && <EndCard room={room} showing={showing} />}
    </>
  );
  return (
    <>
      <Theatre room={room} isBare={isBare} actions={actions} overlay={!isBare && overlay}>
        {!isBare && <PlaybackBar showing={showing} onLink={() => open("link")} />}
      </Theatre>
      {hasSound && <TheatreSound room={room} />}
      {dialog === "link" && id !== undefined && <LinkDialog id={id} tick={source.wantedTick} onClose={close} />}
      {dialog === "about" && <AboutDialog room={room} showing={showing} onFile={onFile} onClose={close} />}
    </>
  );
}

/** A link to a moment holds that moment still, unless there is no button to play it with. */
function begin(showing: Showing, tick: number | undefined, isBare: boolean): Showing {
  if (tick !== undefined) showing.source.seek(tick);
  if (tick !== undefined && !isBare) showing.source.pause();
  return showing;
}
