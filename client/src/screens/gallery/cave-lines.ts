// What is said of a published cave.

import { GAMES } from "#shared/games/games.ts";
import type { CaveListing } from "#shared/net/caves.ts";
import { gameIdFrom } from "../../games/ids.ts";
import { lateText } from "../../late-text.ts";
import { formatNumber, formatTime, isolated, language, text } from "../../text.ts";
import { describeTeam } from "../room/picker/level-card.tsx";

export function creditOf({ author }: Pick<CaveListing, "author">): string {
  return text.picker.credit("", author && isolated(author));
}

export function goalOf({ game, quota, time }: CaveListing): string {
  const goal = text.games[gameIdFrom(game) ?? "cave"].goal(quota, false);
  return time === undefined ? goal : `${goal} · ${formatTime(time)}`;
}

export function teamOf({ game, players }: CaveListing): string {
  return describeTeam(gameIdFrom(game) ?? "cave", GAMES.get(game)?.maxSeats ?? 0, players);
}

/** It says none or all only when that is so. */
export function clearRateOf({ plays, clears }: CaveListing): string {
  const words = lateText().gallery;
  if (plays === 0) return words.unplayed;
  const percent = Math.min(Math.max(Math.round((100 * clears) / plays), clears > 0 ? 1 : 0), clears < plays ? 99 : 100);
  return words.clearRate(percent, formatNumber(plays));
}

export function publishedLine({ publishedAt, version }: CaveListing): string {
  return lateText().gallery.published(
    new Date(publishedAt).toLocaleDateString(language, { dateStyle: "medium" }),
    version,
  );
}
