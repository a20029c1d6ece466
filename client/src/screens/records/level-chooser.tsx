import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dailyDateOf } from "#shared/games/cave/generator/ids.ts";
import { isCaveId } from "#shared/net/caves.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { GAME_IDS, type GameId, gameIdFrom } from "../../games/ids.ts";
import { lateText } from "../../late-text.ts";
import { shelf } from "../../sources/shelf.ts";
import { levelText, text } from "../../text.ts";
import { useAnswer } from "../lists/answer.ts";
import { GameTabs } from "../parts/game-tabs.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";
import { groupsOf } from "../room/picker/search.ts";
import { Stepper } from "./stepper.tsx";

const DAY_MS = 24 * 60 * 60 * 1000;

interface ChooserProps {
  levelId: string;
  /** Of the daily cave, once the server has said what day it is. */
  todaysId: string | undefined;
  onChoose: (levelId: string) => void;
}

export function LevelChooser({ levelId, todaysId, onChoose }: ChooserProps): JSX.Element {
  // A published level is not listed.
  const fetched = useAnswer(levelId, async () => (isCaveId(levelId) ? shelf.fetch(levelId) : undefined)).value;
  const game = gameIdFrom((shelf.listings.find(({ id }) => id === levelId) ?? fetched)?.game) ?? GAME_IDS[0];
  const [date, today] = [dailyDateOf(levelId), dailyDateOf(todaysId ?? "")];
  return (
    <div class="level-chooser">
      <button type="button" class="daily" aria-pressed={levelId === todaysId} onClick={() => onChoose("daily")}>
        {todaysId ? <Thumbnail id={todaysId} difficulty={1} /> : <span class="thumbnail" />}
        <span>
          <b>{text.endless.daily}</b>
          <small>{text.endless.aboutDaily}</small>
        </span>
      </button>
      {date && today && <Days date={date} today={today} onChoose={(day) => onChoose(`daily/${day}`)} />}
      <GameTabs chosen={game} onChoose={(other) => onChoose(firstLevelOf(other) ?? levelId)} />
      <Levels game={game} levelId={levelId} onChoose={onChoose} />
    </div>
  );
}

export function firstLevelOf(game: GameId): string | undefined {
  return shelf.listings.find((level) => level.game === game)?.id;
}

function Days({
  date,
  today,
  onChoose,
}: {
  date: string;
  today: string;
  onChoose: (date: string) => void;
}): JSX.Element {
  const words = lateText().records.choice;
  const after = (days: number): string => new Date((Date.parse(date) || 0) + days * DAY_MS).toISOString().slice(0, 10);
  return (
    <Stepper
      earlier={[words.earlierDay, after(-1)]}
      later={[words.laterDay, date < today ? after(1) : undefined]}
      onChoose={onChoose}
    >
      <input
        type="date"
        aria-label={words.day}
        // A year that is half typed is then no choice.
        min="2000-01-01"
        max={today}
        required
        value={date}
        onChange={({ currentTarget }) => currentTarget.validity.valid && onChoose(currentTarget.value)}
      />
    </Stepper>
  );
}

function Levels({ game, levelId, onChoose }: Omit<ChooserProps, "todaysId"> & { game: GameId }): JSX.Element {
  const words = lateText().records.choice;
  const levels = useMemo(() => shelf.listings.filter((level) => level.game === game), [game]);
  const index = levels.findIndex(({ id }) => id === levelId);
  const headingOf = ({ set, chapter = "" }: LevelListing): string =>
    set?.name || levelText(chapter) || text.games[game].loose;
  return (
    <Stepper
      earlier={[words.earlierLevel, levels[index - 1]?.id]}
      later={[words.laterLevel, levels[index + 1]?.id]}
      onChoose={onChoose}
    >
      <select
        aria-label={words.level}
        value={index < 0 ? "" : levelId}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {index < 0 && <option value="">{words.otherLevel}</option>}
        {groupsOf(levels).map((group) => (
          <optgroup key={group[0].id} label={headingOf(group[0])}>
            {group.map(({ id, name }) => (
              <option key={id} value={id}>
                {levelText(name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </Stepper>
  );
}
