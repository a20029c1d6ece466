import type { Game } from "../core/game.ts";
import { atDifficulty, type Level } from "../core/level.ts";
import { quote } from "../core/plain-text.ts";
import type { Replay } from "../core/replay.ts";
import { damagedAt, type ReplayFault } from "../core/replay-file.ts";
import { GAMES } from "./games.ts";

/** A replay with all that it takes to play it. */
export interface OpenedReplay {
  readonly replay: Replay;
  readonly game: Game;
  /** At the replay's difficulty. */
  readonly level: Level;
}

/** The level is read from the replay itself, so it plays whatever has become of the level's file. */
export function openReplay(replay: Replay): OpenedReplay | ReplayFault {
  const game = GAMES.get(replay.game);
  if (!game) return { kind: "tooNew", error: `this version has no game called ${quote(replay.game)}` };
  if (replay.rules > game.rulesVersion) {
    return {
      kind: "tooNew",
      error: `this replay has rules version ${replay.rules}, from a newer Cavemates; update to play it`,
    };
  }
  for (const [field, seats] of [
    ["inputs", replay.inputs.map(([, seat]) => seat)],
    ["crew", replay.crew?.map(({ seat }) => seat) ?? []],
  ] as const) {
    const index = seats.findIndex((seat) => seat >= game.maxSeats);
    if (index >= 0) return damagedAt(`"${field}.${index}": a ${game.id} has no seat ${seats[index]}`);
  }
  const [{ level, errors }] = game.parse(replay.level.text, replay.level.name);
  if (!level) return { kind: "damaged", error: `the level in this replay is damaged: ${errors[0].message}` };
  return { replay, game, level: atDifficulty(level, replay.level.difficulty) };
}
