import { MAX_SEATS } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import { DIAMOND_BLAST, KEY, KEY_COLOURS } from "#shared/games/cave/elements.ts";
import { BY_VOODOO, CaveEvent } from "#shared/games/cave/events.ts";
import { CARRIED_KEY, DEATHS, POSITION, QUOTA_MET, RESCUES, WINS_AT_QUOTA } from "#shared/games/cave/variables.ts";
import type { Lookout, Sighting } from "../highlight.ts";
import { causeOfDeath } from "./death-line.ts";

const SEATS = [...Array(MAX_SEATS).keys()];

export function caveLookout(state: State): Lookout {
  const { vars } = state;
  const before = vars.slice();
  return (events) => {
    const sightings: Sighting[] = [];
    // From the count, since a digger who was lifted out dies with no event.
    for (const seat of SEATS) {
      if (vars[DEATHS + seat] === before[DEATHS + seat]) continue;
      sightings.push({ kind: "died", seat, at: vars[POSITION + seat], cause: causeOfDeath(state, seat) });
    }
    events.forEach((kind, at, detail) => {
      const sighting = sightingOf(state, before, kind, at, detail);
      if (sighting && !sightings.some((earlier) => covers(earlier, sighting))) sightings.push(sighting);
    });
    if (vars[QUOTA_MET] > before[QUOTA_MET] && !vars[WINS_AT_QUOTA]) sightings.push({ kind: "quotaMet" });
    before.set(vars);
    return sightings;
  };
}

/** A digger's own blast is no further news, and nor is a repeat of what no seat did, such as a chain's blasts. */
function covers(earlier: Sighting, { kind, seat, at }: Sighting): boolean {
  if (earlier.kind === "died") return kind === "blast" && earlier.at === at;
  return earlier.kind === kind && seat === undefined;
}

function sightingOf(
  { vars }: State,
  before: Int32Array,
  kind: number,
  at: number,
  detail: number,
): Sighting | undefined {
  switch (kind) {
    case CaveEvent.collected:
      return detail === BY_VOODOO ? { kind: "diamond", at } : { kind: "diamond", seat: detail, at };
    case CaveEvent.rescued: {
      const rescuer = SEATS.find((seat) => vars[RESCUES + seat] > before[RESCUES + seat]);
      return { kind: "rescued", seat: detail, at, ...(rescuer !== undefined && { rescuer }) };
    }
    case CaveEvent.stunned:
      return { kind: "stunned", seat: detail, at };
    case CaveEvent.exited:
      return { kind: "exited", seat: detail, at };
    case CaveEvent.keyTaken:
      return { kind: "keyTaken", seat: detail, at, key: KEY_COLOURS[vars[CARRIED_KEY + detail] - KEY] };
    case CaveEvent.unlocked: {
      const seat = SEATS.find((each) => before[CARRIED_KEY + each] === KEY + detail);
      return { kind: "unlocked", at, key: KEY_COLOURS[detail], ...(seat !== undefined && { seat }) };
    }
    case CaveEvent.pressed:
      // Not from the door, since some open and shut by themselves all round long.
      return { kind: "doorOpened", at };
    case CaveEvent.squashed:
      return { kind: "squashed", at };
    case CaveEvent.exploded:
      return { kind: detail === DIAMOND_BLAST ? "diamondBlast" : "blast", at };
    default:
      return undefined;
  }
}
