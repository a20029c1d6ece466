import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import type { Kit } from "../../../games/kit.ts";
import type { Progress } from "../../../progress.ts";
import { text } from "../../../text.ts";
import { type Filter, groupsOf, passes } from "./search.ts";

const MAX_QUERY_LENGTH = 100;

interface FilterBarProps {
  kit: Kit;
  levels: readonly LevelListing[];
  progress: Progress;
  filter: Filter;
  onChange: (change: Partial<Filter>) => void;
  /** At its start. */
  children?: ComponentChildren;
}

export function FilterBar({ kit, levels, progress, filter, onChange, children }: FilterBarProps): JSX.Element {
  const words = text.picker;
  const sets = useMemo(() => groupsOf(levels).flatMap(([{ set }]) => set ?? []), [levels]);
  const [cleared, all] = useMemo(() => {
    const inSet = levels.filter((level) => passes(level, { ...filter, isOnlyNew: false }, progress, kit));
    const winnable = inSet.filter(({ quota }) => !kit.isEndless?.(quota));
    return [winnable.filter(({ id }) => progress.get(id)).length, winnable.length];
  }, [levels, filter.setId]);
  return (
    <search class="filters">
      {children}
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
          <option value="">{text.games[kit.id].all}</option>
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
