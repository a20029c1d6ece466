// What the banner has to say in a well. Players' eyes are on their pieces, so it says little.

import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { rowsToGo } from "#shared/games/well/goal.ts";
import { pointsFor } from "#shared/games/well/rows.ts";
import { QUOTA } from "#shared/games/well/variables.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import {
  addressed,
  type BannerLine,
  hintLine,
  READING_TICKS,
  shortTeamLine,
} from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import type { RoomSource } from "../../sources/source.ts";
import { isolated, text } from "../../text.ts";
import { dangerOf } from "../../views/well/headroom.ts";

const FOUR_ROWS = 0b1111;
/** The last rows of a goal are counted down from here. */
const LAST_ROWS = 3;

/** The latest event of each kind and seat, for as long as it takes to read of it. */
export class News implements Watcher {
  private items: { readonly kind: number; readonly seat: number; readonly value: number; readonly tick: number }[] = [];

  constructor(private readonly clock: Pick<RoomSource, "tick">) {}

  onEvent(kind: number, _at: number, detail: number): void {
    const item = { kind, seat: seatOf(detail), value: valueIn(detail), tick: this.clock.tick };
    this.items = [item, ...this.items.filter((other) => other.kind !== kind || other.seat !== item.seat)];
  }

  /** Newest first. */
  of(kind: number): { readonly seat: number; readonly value: number }[] {
    return this.items.filter((item) => item.kind === kind && this.clock.tick < item.tick + READING_TICKS);
  }
}

/** The most pressing first. */
export function lineOf(room: Room, news: News): BannerLine | undefined {
  const { state } = room;
  const words = text.well.banner;
  if (room.isTeamShort) return shortTeamLine(room);
  const hint = hintLine(room);
  if (dangerOf(state) > 0 && !hint) return { text: words.danger, tone: "bad" };
  const [resized, quickened] = [news.of(WellEvent.resized).at(0), news.of(WellEvent.quickened).at(0)];
  if (resized) return { text: words.resized(resized.value) };
  if (quickened) return { text: words.quickened(quickened.value), tone: "good" };
  if (news.of(WellEvent.cleared).some(({ value }) => value === FOUR_ROWS))
    return { text: words.four(pointsFor(4)), tone: "good" };
  return blockedLine(room, news) ?? hint ?? lastRowsLine(room);
}

function blockedLine(room: Room, news: News): BannerLine | undefined {
  for (const { seat, value } of news.of(WellEvent.blocked)) {
    const player = room.own.find((each) => each.seat === seat);
    const teammate = room.lobby.players.find((each) => each.seat === value);
    if (player && teammate) return { text: addressed(room, player, text.well.banner.blocked(isolated(teammate.name))) };
  }
  return undefined;
}

function lastRowsLine({ state }: Room): BannerLine | undefined {
  const rows = rowsToGo(state) ?? 0;
  const isNear = rows > 0 && rows <= LAST_ROWS && rows < state.vars[QUOTA];
  return isNear ? { text: text.well.banner.toGo(rows), tone: "good" } : undefined;
}
