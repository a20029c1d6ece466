// What a round comes to: its replay, its line in a list, and whether it is ranked.

import { type CrewEntry, MAX_CREW_ENTRIES, type Replay } from "#shared/core/replay.ts";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { hasRecords } from "#shared/games/has-records.ts";
import { type RunListing, recordKindsOf, type Unranked } from "#shared/net/runs.ts";
import { randomText } from "../random-text.ts";
import { boardOf } from "../store/board.ts";
import type { NewRun } from "../store/store.ts";
import type { Logbook } from "./logbook.ts";

/** No vowels, so no words. The id is all that guards a hidden room's replay: it has 67 bits. */
const ID_ALPHABET = "bcdfghjkmnpqrstvwxzBCDFGHJKMNPQRSTVWXZ0123456789";
const ID_LENGTH = 12;
const MAX_LISTED_CREW = 16;

export function runOf(logbook: Logbook): NewRun {
  const { match, levelId, crew, ticks } = logbook;
  const { level } = match;
  const played = match.toReplay();
  const playedAt = new Date().toISOString();
  const replay: Replay = {
    ...played,
    level: { id: levelId, ...played.level },
    crew: [...(played.crew ?? []), ...crew].slice(0, MAX_CREW_ENTRIES),
    playedAt,
  };
  const unranked = whyUnranked(logbook, replay);
  return {
    listing: {
      replay: randomText(ID_ALPHABET, ID_LENGTH),
      game: replay.game,
      level: levelId,
      levelName: level.name,
      difficulty: level.difficulty,
      players: logbook.teamSize,
      crew: listedCrew(crew.filter(({ tick }) => tick <= ticks)),
      bots: logbook.hadBots,
      friendlyStun: replay.houseRules.friendlyStun,
      hidden: logbook.wasHidden,
      outcome: replay.result.outcome,
      ticks,
      score: replay.result.score,
      playedAt,
      unranked,
    },
    replay,
    board: boardOf(levelId, level),
    competesFor: unranked ? [] : recordKindsOf(level),
    owners: logbook.owners,
  };
}

function whyUnranked({ match, levelId, wasHidden }: Logbook, { result, takenOverAt }: Replay): Unranked | undefined {
  // An endless level cannot be won. It counts once it has ended with something to rank.
  const isFinished = match.level.isEndless
    ? result.outcome !== "playing" && result.score > 0
    : result.outcome === "won";
  if (takenOverAt !== undefined) return "takenOver";
  if (!isFinished) return "unfinished";
  if (!hasRecords(levelId)) return isDraftId(levelId) ? "draft" : "oneOff";
  if (wasHidden) return "hidden";
  return match.game.summarise(match.state).savedByShield ? "shielded" : undefined;
}

/** Someone who left and came back is named once. */
function listedCrew(crew: readonly CrewEntry[]): RunListing["crew"] {
  const distinct = new Map(crew.map(({ seat, name, bot }) => [`${seat} ${bot} ${name}`, { seat, name, bot }]));
  return [...distinct.values()].slice(0, MAX_LISTED_CREW).sort((a, b) => a.seat - b.seat);
}
