// Import this only from what is fetched on demand: a player needs none of it.

import type { Events } from "#shared/core/events.ts";
import type { Engine } from "#shared/core/game.ts";
import type { State } from "#shared/core/state.ts";
import { caveLookout } from "./cave/lookout.ts";
import { type Highlight, highlightOf, type Lookout } from "./highlight.ts";
import { mazeLookout } from "./maze/lookout.ts";
import { wellLookout } from "./well/lookout.ts";

const LOOKOUTS: Readonly<Record<string, (state: State) => Lookout>> = {
  cave: caveLookout,
  maze: mazeLookout,
  well: wellLookout,
};

const ENDINGS = { won: "won", dead: "lost", timeout: "timedOut" } as const;

/** Finds the highlights of one round, live or replayed, from wherever `state` stands now. */
export class Spotter {
  private readonly lookout: Lookout;
  private isDecided: boolean;

  /** `state` is the one that the round is played in, and never a predicted one. */
  constructor(
    private readonly engine: Pick<Engine, "id" | "outcome">,
    readonly state: State,
  ) {
    this.lookout = LOOKOUTS[engine.id](state);
    this.isDecided = engine.outcome(state) !== "playing";
  }

  /** Call after each tick on which anything happened, with its events. */
  spot(events: Events): Highlight[] {
    const sightings = this.lookout(events);
    const outcome = this.engine.outcome(this.state);
    if (outcome !== "playing" && !this.isDecided) sightings.push({ kind: ENDINGS[outcome] });
    this.isDecided = outcome !== "playing";
    return sightings.map((sighting) => highlightOf(sighting, this.state.tick));
  }
}
