import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Links, RoomListing } from "#shared/net/protocol.ts";
import { playAddress, watchAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { type GameId, gameIdFrom } from "../../games/ids.ts";
import { isolated, language, levelText, text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";

const REFRESH_MS = 2500;
const MAX_ROOMS_SHOWN = 30;

type ListedRoom = RoomListing & Links;

export function LiveRooms(): JSX.Element {
  const [rooms, setRooms] = useState<readonly ListedRoom[]>([]);
  const [whyNone, setWhyNone] = useState<"looking" | "noRooms" | "noServer">("looking");
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const listed = await api<ListedRoom[]>("rooms").catch(() => undefined);
      setRooms((listed ?? []).filter(({ players, code }) => players.length > 0 || code).slice(0, MAX_ROOMS_SHOWN));
      setWhyNone(listed ? "noRooms" : "noServer");
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const words = text.home;
  const list = new Intl.ListFormat(language, { style: "narrow" });
  return (
    <section class="live-rooms">
      <h2 class="label">{words.liveRooms}</h2>
      {rooms.length === 0 && <p class="quiet">{words[whyNone]}</p>}
      <ul>
        {rooms.map(({ id, game, code, levelName, phase, locked, players }) => (
          <li key={id}>
            <GameLabel game={gameIdFrom(game)} />
            <div>
              <strong>{isolated(levelText(levelName))}</strong>{" "}
              <small>
                · {words.phases[phase]}
                {locked && ` · ${words.locked}`}
              </small>
              <p class="quiet">
                {list.format(players.map(({ name, bot }) => (bot ? words.bot(isolated(name)) : isolated(name)))) ||
                  words.emptyRoom}
              </p>
            </div>
            {code && <PageLink to={playAddress(code)}>{words.join}</PageLink>}
            <PageLink to={watchAddress(id)}>{words.watch}</PageLink>
          </li>
        ))}
      </ul>
    </section>
  );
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
