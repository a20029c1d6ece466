import { lateText } from "../late-text.ts";
import { isolated, text } from "../text.ts";
import type { Sighting } from "./highlight.ts";

/** Whether its caption says how many. */
export function isCounted({ kind }: Sighting): boolean {
  return ["diamond", "ghostEaten", "cleared", "clearedMany"].includes(kind);
}

/** A highlight in a few words of the language in use. */
export function captionOf(sighting: Sighting, nameOf: (seat: number) => string): string {
  const { kind, seat, count = 1, figure = 0, cause = "rock", key = "red", rescuer } = sighting;
  const { highlights, deaths, team } = lateText().watch;
  const named = (who: number | undefined): string => (who === undefined ? team : isolated(nameOf(who)));
  switch (kind) {
    case "died":
      return deaths[cause](named(seat));
    case "rescued":
      return highlights.rescued(named(seat), named(rescuer));
    case "keyTaken":
    case "unlocked":
      return highlights[kind](named(seat), text.keys[key]);
    case "cleared":
    case "clearedMany":
      return highlights.cleared(named(seat), count);
    case "quickened":
    case "lastCoins":
      return highlights[kind](figure);
    default: {
      const words = highlights[kind];
      return typeof words === "string" ? words : words(named(seat), count);
    }
  }
}
