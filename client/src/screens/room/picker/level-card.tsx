import type { JSX } from "preact";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { Range } from "#shared/core/level.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import type { Win } from "../../../progress.ts";
import { starsOf } from "../../../stars.ts";
import { formatNumber, formatTime, levelText, text } from "../../../text.ts";
import { StarRow } from "../../parts/star-row.tsx";
import { Thumbnail } from "./thumbnail.tsx";

interface LevelCardProps {
  level: LevelListing;
  difficulty: number;
  teamSize: number;
  /** Missing unless it has been cleared. */
  best: Win | undefined;
  isChosen: boolean;
  onPick: () => void;
}

export function LevelCard({ level, difficulty, teamSize, best, isChosen, onPick }: LevelCardProps): JSX.Element {
  const { players, par } = level;
  const lacking = players.min - teamSize;
  return (
    <button type="button" class="level-card" aria-pressed={isChosen} onClick={onPick}>
      <Thumbnail id={level.id} difficulty={difficulty} />
      <bdi>{levelText(level.name)}</bdi>
      <small class="card-line">
        <StarRow stars={starsOf(best, par)} />
        {par && text.stars.par(formatTime(par))}
      </small>
      <small>{describe(level, difficulty)}</small>
      <small class="team-size" data-needs-team={players.min > 1}>
        {describeTeam(players)}
      </small>
      {lacking > 0 && <small class="bad">{text.caves.lacking(lacking)}</small>}
      {best && (
        <small class="good card-line">
          {text.caves.best(formatNumber(best.score))}
          {best.seconds !== undefined && <span>{text.caves.bestTime(formatTime(best.seconds))}</span>}
        </small>
      )}
    </button>
  );
}

function describe({ difficulties, set }: LevelListing, difficulty: number): string {
  const { quota, time = 0 } = difficulties[difficulty - 1] ?? difficulties[0];
  // In an imported cave, a quota of 0 or less counts back from all that there are.
  const diamonds = set && quota <= 0 ? text.caves.allBut(Math.abs(quota)) : text.caves.quota(quota);
  return `${diamonds} · ${formatTime(Math.max(0, time))}`;
}

function describeTeam({ min, max }: Range): string {
  if (max < MAX_SEATS || min === max) return text.caves.team(min === max ? `${min}` : `${min}–${max}`);
  return min === 1 ? text.caves.anyTeam : text.caves.teamOfAtLeast(min);
}
