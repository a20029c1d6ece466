import type { ComponentChildren, JSX } from "preact";
import { MAX_SEATS } from "#shared/core/input.ts";
import { GAMES } from "#shared/games/games.ts";
import { type CaveListing, PUBLISHED_GAMES } from "#shared/net/caves.ts";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { useAnswer } from "../lists/answer.ts";
import { Awaited } from "../lists/awaited.tsx";
import { Pager } from "../lists/pager.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";
import { type Browsing, fetchPage, ORDERS, queryOf } from "./browsing.ts";
import { clearRateOf, creditOf, goalOf, teamOf } from "./cave-lines.ts";
import "./gallery.css";

interface GalleryProps {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  /** Where the game is settled, it is not offered. */
  offersGames?: boolean;
  /** Makes a card into a link or a button. */
  wrap: (cave: CaveListing, card: ComponentChildren) => JSX.Element;
  /** Where there is nothing to show. */
  children?: ComponentChildren;
}

/** The published caves, a page at a time. */
export function Gallery({ browsing, onBrowse, offersGames, wrap, children }: GalleryProps): JSX.Element {
  const words = lateText().gallery;
  const answer = useAnswer(queryOf(browsing), () => fetchPage(browsing));
  const { order, game, players, page } = browsing;
  const change = (to: Partial<Browsing>): void => onBrowse({ ...browsing, page: 1, ...to });
  const isFiltered = players !== undefined || page > 1 || (offersGames && game !== undefined);
  return (
    <>
      <div class="gallery-filters">
        <fieldset class="game-tabs" aria-label={words.order}>
          {ORDERS.map((each) => (
            <button key={each} type="button" aria-pressed={each === order} onClick={() => change({ order: each })}>
              {words.orders[each]}
            </button>
          ))}
        </fieldset>
        {order !== "mine" && offersGames && (
          <select
            aria-label={text.home.game}
            value={game ?? ""}
            onChange={({ currentTarget }) => change({ game: currentTarget.value || undefined, players: undefined })}
          >
            <option value="">{words.anyGame}</option>
            {PUBLISHED_GAMES.map((each) => (
              <option key={each} value={each}>
                {text.games[each].title}
              </option>
            ))}
          </select>
        )}
        {order !== "mine" && (
          <select
            aria-label={lateText().records.choice.teamSize}
            value={players ?? 0}
            onChange={({ currentTarget }) => change({ players: Number(currentTarget.value) || undefined })}
          >
            {Array.from({ length: (GAMES.get(game ?? "")?.maxSeats ?? MAX_SEATS) + 1 }, (_, size) => (
              <option key={size} value={size}>
                {size === 0 ? words.anyTeam : words.team(size)}
              </option>
            ))}
          </select>
        )}
      </div>
      {!answer.value && <Awaited answer={answer} />}
      {answer.value?.caves.length === 0 && (
        <div class="empty-list">
          <Glyph name="levels" />
          <p role="status">{order === "mine" ? words.noneOfMine : isFiltered ? words.noMatch : words.empty}</p>
          {answer.value.canPublish ? children : <p class="quiet">{words.isOff}</p>}
        </div>
      )}
      <ul class="cards">
        {answer.value?.caves.map((cave) => (
          <li key={cave.id}>{wrap(cave, <Card cave={cave} />)}</li>
        ))}
      </ul>
      <Pager page={page} hasMore={answer.value?.hasMore} onTurn={(to) => change({ page: to })} />
    </>
  );
}

function Card({ cave }: { cave: CaveListing }): JSX.Element {
  return (
    <>
      <Thumbnail id={cave.id} difficulty={1} />
      <bdi class="two-lines">{cave.name}</bdi>
      {cave.author && <small class="two-lines">{creditOf(cave)}</small>}
      <small>{goalOf(cave)}</small>
      <small class="team-size" data-needs-team={cave.players.min > 1}>
        {teamOf(cave)}
      </small>
      <small class={cave.plays > 0 ? "good" : undefined}>{clearRateOf(cave)}</small>
      {!cave.isListed && <small class="bad">{lateText().gallery.unlisted}</small>}
    </>
  );
}
