import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { goTo, PRACTICE_URL, playAddress } from "../../address.ts";
import { api, isServerRefusal } from "../../api.ts";
import type { GameId } from "../../games/ids.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
import { settings } from "../../settings.ts";
import { shelf } from "../../sources/shelf.ts";
import { leftSeats } from "../../storage.ts";
import { text } from "../../text.ts";
import { SiteLinks } from "../lists/site-links.tsx";
import { useFileDrop, watchFile } from "../parts/file-drop.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Logo } from "../parts/logo.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { useTitle } from "../parts/title.ts";
import { Tools } from "../parts/tools.tsx";
import { Backdrop } from "./backdrop.tsx";
import { GameTiles } from "./game-tiles.tsx";
import { JoinByCode } from "./join-by-code.tsx";
import { LiveRooms } from "./live-rooms.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const { game } = settings();
  const [isBanned, setBanned] = useState(false);
  useTitle();
  useFileDrop(watchFile);
  return (
    <main class="home">
      <Backdrop game={game} />
      <div class="front">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{text.games[game].tagline}</p>
        <GameTiles />
        <WaysIn game={game} isBanned={isBanned} />
        <SiteLinks without="tv" />
        <div class="panel">
          <JoinByCode />
          <LiveRooms setBanned={setBanned} />
        </div>
      </div>
      <Tools game={game} />
    </main>
  );
}

/** Even someone who plays at once gets a room, so that friends can be invited into the round. */
function WaysIn({ game, isBanned }: { game: GameId; isBanned: boolean }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const enterRoom = async (route: string, wishes: object, startsAtOnce = false): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      const { code } = await api<{ code: string }>(route, { level: shelf.firstUnclearedId(game), ...wishes });
      goTo(playAddress(code), { startsAtOnce });
    } catch (error) {
      const met = problemOf(error);
      // A server that gives its reason is heard out. Else there is at least a game.
      if (startsAtOnce && !isServerRefusal(met)) goTo(PRACTICE_URL, { startsAtOnce });
      setProblem(met);
    }
    setBusy(false);
  };
  const openRoom = (startsAtOnce: boolean): Promise<void> => enterRoom("rooms", {}, startsAtOnce);
  // The tokens keep us from being sent back to a room that has kicked us.
  const playQuickly = (): Promise<void> => enterRoom("quick-play", { tokens: leftSeats().map(({ token }) => token) });
  useHotkey("Space", () => openRoom(true));
  return (
    <div class="ways-in" aria-busy={isBusy}>
      <button type="button" class="primary" onClick={() => openRoom(true)}>
        <Glyph name="play" />
        {text.games[game].playNow}
      </button>
      <button type="button" onClick={() => openRoom(false)}>
        {text.home.withFriends}
      </button>
      <button type="button" title={text.home.aboutQuickPlay} onClick={playQuickly}>
        {text.home.quickPlay}
      </button>
      <PageLink to={PRACTICE_URL}>{text.practise}</PageLink>
      <p class="problem" role="alert">
        {isBanned ? problemText("banned") : problem && problemText(problem)}
      </p>
    </div>
  );
}
