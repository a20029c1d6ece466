import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import { text } from "../../../text.ts";
import { groupsOf } from "./search.ts";

const MAX_QUERY_LENGTH = 100;

export interface Filter {
  readonly query: string;
  /** Empty for all. */
  readonly setId: string;
  readonly isOnlyNew: boolean;
}

type Scores = ReadonlyMap<string, number>;

interface FilterBarProps {
  levels: readonly LevelListing[];
  scores: Scores;
  filter: Filter;
  onChange: (change: Partial<Filter>) => void;
}

/** All of the filter but its query. */
export function passes({ id, set }: LevelListing, { setId, isOnlyNew }: Filter, scores: Scores): boolean {
  return (setId === "" || set?.id === setId) && !(isOnlyNew && scores.has(id));
}

export function FilterBar({ levels, scores, filter, onChange }: FilterBarProps): JSX.Element {
  const words = text.caves;
  const sets = useMemo(() => groupsOf(levels).flatMap(([{ set }]) => set ?? []), [levels]);
  const [cleared, all] = useMemo(() => {
    const inSet = levels.filter((level) => passes(level, { ...filter, isOnlyNew: false }, scores));
    return [inSet.filter(({ id }) => scores.has(id)).length, inSet.length];
  }, [levels, filter.setId]);
  return (
    <search class="filters">
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.searchHint}
        maxLength={MAX_QUERY_LENGTH}
        value={filter.query}
        onInput={({ currentTarget }) => onChange({ query: currentTarget.value })}
      />
      {sets.length > 0 && (
        <select
          aria-label={words.set}
          value={filter.setId}
          onChange={({ currentTarget }) => onChange({ setId: currentTarget.value })}
        >
          <option value="">{words.all}</option>
          {sets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <label>
        <input type="checkbox" checked={filter.isOnlyNew} onChange={() => onChange({ isOnlyNew: !filter.isOnlyNew })} />
        {words.onlyNew}
      </label>
      <label class="progress">
        {words.progress(cleared, all)}
        <progress value={cleared} max={all} />
      </label>
    </search>
  );
}
