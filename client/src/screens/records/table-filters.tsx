import type { JSX } from "preact";
import type { Level } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { recordKindsOf } from "#shared/net/runs.ts";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import type { Choice } from "./choice.ts";

interface TableFiltersProps {
  level: Level;
  choice: Choice;
  onChoose: (change: Partial<Choice>) => void;
}

export function TableFilters({ level, choice, onChoose }: TableFiltersProps): JSX.Element {
  const { choice: words, table } = lateText().records;
  const kinds = recordKindsOf(level);
  return (
    <div class="table-filters">
      {kinds.length > 1 && (
        <fieldset class="game-tabs" aria-label={words.by}>
          {kinds.map((by) => (
            <button key={by} type="button" aria-pressed={by === choice.by} onClick={() => onChoose({ by })}>
              {table.kinds[by]}
            </button>
          ))}
        </fieldset>
      )}
      {level.harder.length > 0 && (
        <label>
          {text.picker.difficulty}
          <select
            value={choice.difficulty ?? 1}
            onChange={({ currentTarget }) => onChoose({ difficulty: Number(currentTarget.value) })}
          >
            {optionsUpTo(level.harder.length + 1)}
          </select>
        </label>
      )}
      <label>
        {words.teamSize}
        <select
          value={choice.players ?? 0}
          onChange={({ currentTarget }) => onChoose({ players: Number(currentTarget.value) || undefined })}
        >
          <option value={0}>{words.anySize}</option>
          {optionsUpTo(gameOf(level).maxSeats)}
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          checked={choice.peopleOnly}
          onChange={({ currentTarget }) => onChoose({ peopleOnly: currentTarget.checked })}
        />
        {words.peopleOnly}
      </label>
    </div>
  );
}

function optionsUpTo(last: number): JSX.Element[] {
  return Array.from({ length: last }, (_, index) => index + 1).map((count) => (
    <option key={count} value={count}>
      {count}
    </option>
  ));
}
