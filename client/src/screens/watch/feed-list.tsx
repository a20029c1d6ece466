import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Signal } from "#shared/net/signals.ts";
import { captionOf, isCounted } from "../../games/caption.ts";
import type { Highlight } from "../../games/highlight.ts";
import { lateText } from "../../late-text.ts";
import { useRedraw } from "../../redraw.ts";
import { isolated, text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Face } from "../parts/icon.tsx";
import type { Room } from "../room/room.ts";
import { comingsOf } from "./comings.ts";
import { type Entry, Feed, type News, seatOf } from "./feed.ts";
import { useHighlights } from "./highlights.ts";

export function FeedList({ room }: { room: Room }): JSX.Element {
  const { entries, announcement } = useFeed(room);
  const words = lateText().watch.feed;
  return (
    <section class="feed" aria-label={words.title}>
      {entries.length === 0 && <p class="quiet">{words.empty}</p>}
      <ol>
        {entries.map((entry) => {
          const seat = seatOf(entry.news);
          return (
            // A burst that grows is a new line, so that it lights up again.
            <li key={`${entry.id} ${entry.count}`} data-tone={entry.tone}>
              {seat === undefined ? <Glyph name={room.kit.id} /> : <Face kit={room.kit} seat={seat} size={20} />}
              <span>{wordsOf(entry)}</span>
            </li>
          );
        })}
      </ol>
      <p class="unseen" role="status">
        {announcement && wordsOf(announcement)}
      </p>
    </section>
  );
}

function useFeed(room: Room): Feed {
  const redraw = useRedraw();
  const { source, lobby, state } = room;
  const [feed, reporter] = useMemo(() => {
    const feed = new Feed();
    const add = (news: News): void => {
      feed.add(news, new Map(source.lobby?.players.map(({ seat, name }) => [seat, name])), performance.now());
      redraw();
    };
    const note = (highlight: Highlight): void => add({ type: "highlight", highlight });
    const onSignal = (seat: number, { type, kind }: Signal): void =>
      void (type === "emote" && add({ type, kind, seat }));
    return [feed, { add, note, onSignal }] as const;
  }, [source]);
  useHighlights(room, reporter);
  useLayoutEffect(() => source.watchers.add(reporter), [source, reporter]);

  const known = useRef({ source, state, players: lobby.players });
  useLayoutEffect(() => {
    const before = known.current;
    const isLive = source.links !== undefined;
    known.current = { source, state, players: lobby.players };
    if (before.state !== state) {
      feed.startOver({ keepsComings: isLive });
      redraw();
    }
    if (before.source !== source || (before.state !== state && !isLive)) return;
    for (const coming of comingsOf(before.players, lobby)) reporter.add({ type: "coming", ...coming });
  });
  return feed;
}

function wordsOf({ news, count, names }: Entry): string {
  const words = lateText().watch.feed;
  const nameOf = (seat: number): string => names.get(seat) ?? text.crew.player(seat + 1);
  const repeated = (line: string): string => (count > 1 ? words.times(line, count) : line);
  if (news.type === "coming") return words[news.kind](isolated(news.player.name));
  if (news.type === "emote")
    return repeated(text.signals.said(isolated(nameOf(news.seat)), text.signals.kinds[news.kind]));
  const { highlight } = news;
  if (isCounted(highlight)) return captionOf({ ...highlight, count }, nameOf);
  const caption = captionOf(highlight, nameOf);
  return highlight.figure === undefined ? repeated(caption) : caption;
}
