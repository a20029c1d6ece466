import type { State } from "#shared/core/state.ts";
import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { isOver } from "#shared/games/well/goal.ts";
import { rowsIn } from "../../views/well/cleared.ts";
import { dangerOf } from "../../views/well/headroom.ts";
import type { Lookout, Sighting } from "../highlight.ts";

const CLEARS = ["cleared", "clearedMany", "clearedMany", "clearedFour"] as const;
/** The danger is over only at 0, so a stack that hovers is told of once. */
const ALARMING_DANGER = 0.5;

export function wellLookout(state: State): Lookout {
  let isInDanger = dangerOf(state) >= ALARMING_DANGER;
  return (events) => {
    const sightings: Sighting[] = [];
    let hasStackChanged = false;
    events.forEach((kind, at, detail) => {
      const seat = seatOf(detail);
      hasStackChanged ||= kind === WellEvent.locked;
      if (kind === WellEvent.quickened) sightings.push({ kind: "quickened", figure: valueIn(detail) });
      if (kind === WellEvent.toppedOut) sightings.push({ kind: "toppedOut", seat, at });
      if (kind !== WellEvent.cleared) return;
      const count = rowsIn(valueIn(detail)).length;
      sightings.push({ kind: CLEARS[count - 1], seat, at, count });
    });
    if (
      hasStackChanged &&
      !isOver(state) &&
      (isInDanger ? dangerOf(state) === 0 : dangerOf(state) >= ALARMING_DANGER)
    ) {
      isInDanger = !isInDanger;
      sightings.push({ kind: isInDanger ? "danger" : "outOfDanger" });
    }
    return sightings;
  };
}
