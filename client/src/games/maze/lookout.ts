import type { State } from "#shared/core/state.ts";
import { MazeEvent } from "#shared/games/maze/events.ts";
import { COINS, GHOSTS_LEFT, MAZE_SEATS, QUOTA } from "#shared/games/maze/variables.ts";
import type { Lookout, Sighting } from "../highlight.ts";

const LAST_COINS = 10;

export function mazeLookout({ vars }: State): Lookout {
  let coinsLeft = vars[QUOTA] - vars[COINS];
  return (events) => {
    const sightings: Sighting[] = [];
    events.forEach((kind, at, detail) => {
      if (kind === MazeEvent.caught) sightings.push({ kind: "caught", seat: detail, at });
      if (kind === MazeEvent.bigCoin) sightings.push({ kind: "bigCoin", seat: detail, at });
      if (kind === MazeEvent.ghostEaten) sightings.push({ kind: "ghostEaten", seat: detail % MAZE_SEATS, at });
      if (kind === MazeEvent.recovered && vars[GHOSTS_LEFT] > 0) sightings.push({ kind: "recovered" });
    });
    const left = vars[QUOTA] - vars[COINS];
    if (left > 0 && left <= LAST_COINS && coinsLeft > LAST_COINS) sightings.push({ kind: "lastCoins", figure: left });
    coinsLeft = left;
    return sightings;
  };
}
