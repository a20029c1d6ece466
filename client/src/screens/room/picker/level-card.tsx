import type { JSX } from "preact";
import type { Range } from "#shared/core/level.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import type { GameId } from "../../../games/ids.ts";
import type { Kit } from "../../../games/kit.ts";
import type { Win } from "../../../progress.ts";
import { stakesOf, starsOf } from "../../../stars.ts";
import { formatNumber, formatTime, levelText, text } from "../../../text.ts";
import { StarRow } from "../../parts/star-row.tsx";
import { Thumbnail } from "../../parts/thumbnail.tsx";

interface LevelCardProps {
  kit: Kit;
  level: LevelListing;
  difficulty: number;
  teamSize: number;
  /** Missing unless it has been cleared or, if it is endless, played. */
  best: Win | undefined;
  isChosen: boolean;
  onPick: () => void;
}

export function LevelCard({ kit, level, difficulty, teamSize, best, isChosen, onPick }: LevelCardProps): JSX.Element {
  const { players, par } = level;
  const lacking = players.min - teamSize;
  const stakes = stakesOf(kit, level);
  return (
    <button type="button" class="level-card" aria-pressed={isChosen} onClick={onPick}>
      <Thumbnail id={level.id} difficulty={difficulty} />
      <bdi>{levelText(level.name)}</bdi>
      {!stakes.isEndless && (
        <small class="card-line">
          <StarRow stars={starsOf(best, stakes)} />
          {par && text.stars.par(formatTime(par))}
        </small>
      )}
      <small>{describe(kit, level, difficulty)}</small>
      <small class="team-size" data-needs-team={players.min > 1}>
        {describeTeam(kit.id, kit.engine.maxSeats, players)}
      </small>
      {lacking > 0 && <small class="bad">{text.picker.lacking(text.games[kit.id].players(lacking))}</small>}
      {best && stakes.isEndless && <small class="good">{text.picker.bestScore(formatNumber(best.score))}</small>}
      {best && !stakes.isEndless && (
        <small class="good card-line">
          {text.picker.best(formatNumber(best.score))}
          {best.seconds !== undefined && <span>{text.picker.bestTime(formatTime(best.seconds))}</span>}
        </small>
      )}
    </button>
  );
}

function describe({ id }: Kit, { difficulties, set }: LevelListing, difficulty: number): string {
  const { quota, time } = difficulties[difficulty - 1] ?? difficulties[0];
  const goal = text.games[id].goal(quota, set !== undefined);
  return time === undefined ? goal : `${goal} · ${formatTime(Math.max(0, time))}`;
}

export function describeTeam(id: GameId, maxSeats: number, { min, max }: Range): string {
  if (max < maxSeats || min === max)
    return text.picker.team(text.games[id].players(min === max ? min : `${min}–${max}`));
  return min === 1 ? text.picker.anyTeam : text.picker.teamOfAtLeast(min);
}
