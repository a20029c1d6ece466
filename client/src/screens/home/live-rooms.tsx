import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LinkedRoom } from "#shared/net/protocol.ts";
import { playAddress, SERVER_URL, watchAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { type GameId, gameIdFrom } from "../../games/ids.ts";
import { lateText } from "../../late-text.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
import { isolated, levelText, text } from "../../text.ts";
import { crewLine } from "../parts/crew-line.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { ThumbnailWall } from "./thumbnail-wall.ts";
import "./live-rooms.css";

const REFRESH_MS = 2500;
const MAX_ROOMS_SHOWN = 30;
/** In CSS pixels. The list may stretch it a little. */
const THUMBNAIL = { width: 168, height: 105 };

/** A ban is for the page to tell of, since on a phone this list is out of sight. */
export function LiveRooms({ setBanned }: { setBanned: (isBanned: boolean) => void }): JSX.Element {
  const [rooms, setRooms] = useState<readonly LinkedRoom[]>([]);
  const [whyNone, setWhyNone] = useState<"looking" | "noRooms" | Problem>("looking");
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      try {
        const listed = await api<LinkedRoom[]>(`rooms?limit=${MAX_ROOMS_SHOWN}`);
        setRooms(listed.filter(({ players, code }) => players.length > 0 || code));
        setWhyNone("noRooms");
      } catch (error) {
        setRooms([]);
        setWhyNone(problemOf(error));
      }
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => setBanned(whyNone === "banned"), [whyNone]);

  const words = text.home;
  const wall = useMemo(() => new ThumbnailWall(), []);
  return (
    <section class="live-rooms">
      <header>
        <h2 class="label">{words.liveRooms}</h2>
        <PageLink to={new URL("tv", SERVER_URL)}>
          <Glyph name="eye" />
          {lateText().tv.watchTv}
        </PageLink>
      </header>
      {rooms.length === 0 && whyNone !== "banned" && (
        <p class="quiet">{whyNone === "looking" || whyNone === "noRooms" ? words[whyNone] : problemText(whyNone)}</p>
      )}
      <ul>
        {rooms.map(({ id, game, code, level, levelName, phase, locked, players }) => (
          <li key={id}>
            <div class="live-thumbnail">
              <LiveThumbnail roomId={id} wall={wall} />
              <GameLabel game={gameIdFrom(game)} />
            </div>
            <div class="live-billing">
              <strong>{isolated(levelText(levelName, level))}</strong>{" "}
              <small>
                · {words.phases[phase]}
                {locked && ` · ${words.locked}`}
              </small>
              <p class="quiet">{crewLine(players) || words.emptyRoom}</p>
            </div>
            <div class="live-ways">
              {code && <PageLink to={playAddress(code)}>{words.join}</PageLink>}
              <PageLink to={watchAddress(id)}>{words.watch}</PageLink>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LiveThumbnail({ roomId, wall }: { roomId: string; wall: ThumbnailWall }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = useMemo(() => Math.min(2, Math.ceil(window.devicePixelRatio)), []);
  useEffect(() => (canvas.current ? wall.hang(roomId, canvas.current) : undefined), [roomId, wall]);
  return <canvas ref={canvas} width={THUMBNAIL.width * ratio} height={THUMBNAIL.height * ratio} />;
}

/** Nothing for a game that this page is too old to know. */
function GameLabel({ game }: { game: GameId | undefined }): JSX.Element | null {
  if (!game) return null;
  return (
    <span class="game-label">
      <Glyph name={game} />
      {text.games[game].title}
    </span>
  );
}
