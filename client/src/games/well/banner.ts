import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BannerLine } from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import { lineOf, News } from "./lines.ts";

export function useLine(room: Room): BannerLine | undefined {
  const { source, state } = room;
  const news = useMemo(() => new News(source), [source, state]);
  useLayoutEffect(() => source.watchers.add(news), [source, news]);
  return room.isPaused ? undefined : lineOf(room, news);
}
