import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SERVER_URL } from "../../address.ts";
import { api } from "../../api.ts";
import { loadAllKits } from "../../games/kits.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { lateText } from "../../late-text.ts";
import { useRedraw } from "../../redraw.ts";
import { levelText } from "../../text.ts";
import { LoadFailurePage } from "../parts/load-failure.tsx";
import { useTitle } from "../parts/title.ts";
import { SoundAndScreen } from "../parts/tools.tsx";
import { Waiting } from "../parts/waiting.tsx";
import { Bulletin } from "../room/bulletin.tsx";
import { Overlay } from "../room/play/overlay.tsx";
import { useRoom } from "../room/room.ts";
import { useWakeLock } from "../room/wake-lock.ts";
import { watchOptionsOf } from "../watch/options.ts";
import { Theatre } from "../watch/theatre.tsx";
import { TheatreSound } from "../watch/theatre-sound.tsx";
import { Caption, kindOf } from "./caption.tsx";
import { Channel, type Show } from "./channel.ts";
import { createStudio } from "./studio.ts";
import "../watch/watch-screen.css";
import "./tv.css";

const UPDATE_MS = 100;

export function TvPage(): JSX.Element {
  const channel = useMemo(() => new Channel(createStudio()), []);
  const redraw = useRedraw();
  useTitle(lateText().tv.title);
  useWakeLock();
  useHotkey("KeyN", () => channel.skip());
  useEffect(() => {
    // Now, since the server may be down when a demo needs one.
    loadAllKits();
    channel.onChange = redraw;
    const timer = setInterval(() => document.hidden || channel.update(), UPDATE_MS);
    return () => {
      clearInterval(timer);
      channel.switchOff();
    };
  }, [channel]);
  const homeUrl = useHomeUrl(channel.show);
  const { show } = channel;
  return (
    <>
      {show ? <Picture channel={channel} show={show} homeUrl={homeUrl} /> : <Waiting />}
      <p class="unseen" role="status">
        {show &&
          `${lateText().tv[kindOf(show)]} ${levelText(show.source.lobby?.levelName ?? "", show.source.lobby?.level)}`}
      </p>
    </>
  );
}

function Picture({ channel, show, homeUrl }: { channel: Channel; show: Show; homeUrl: string }): JSX.Element {
  const room = useRoom(show.source);
  const { isBare, hasSound } = watchOptionsOf(location.search);
  if (!room) return <Waiting />;
  if (room === "failed") return <LoadFailurePage />;
  const overlay = !show.film && (
    <div class="over-picture" inert={isBare}>
      <Overlay room={room} onPickLevel={() => {}} />
    </div>
  );
  // Keyed, so that no view, camera or feed outlives its show or its game.
  return (
    <>
      {!isBare && <Bulletin lobby={room.lobby} />}
      <Theatre
        key={`${show.number} ${room.kit.id}`}
        room={room}
        isBare={isBare}
        actions={<SoundAndScreen />}
        overlay={overlay}
      >
        <Caption
          room={room}
          show={show}
          listing={channel.listing}
          homeUrl={homeUrl}
          onSkip={isBare ? undefined : () => channel.skip()}
        />
        {hasSound && <TheatreSound room={room} />}
      </Theatre>
    </>
  );
}

/** The address that works on a guest's phone. It is asked for with each show, since a laptop's changes as it roams. */
function useHomeUrl(show: Show | undefined): string {
  const [url, setUrl] = useState(SERVER_URL.href);
  useEffect(() => {
    api<{ url: string }>("address").then(
      (address) => setUrl(address.url),
      () => {},
    );
  }, [show]);
  return url;
}
