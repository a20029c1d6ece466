import type { JSX } from "preact";
import type { Level } from "#shared/core/level.ts";
import { dailyDateOf } from "#shared/games/cave/generator/ids.ts";
import { type RankedRun, type RunListing, recordKindsOf } from "#shared/net/runs.ts";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { shelf } from "../../sources/shelf.ts";
import { language, levelText, text } from "../../text.ts";
import { useAnswer } from "../lists/answer.ts";
import { Awaited } from "../lists/awaited.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { Thumbnail } from "../parts/thumbnail.tsx";
import { queryOf } from "./addresses.ts";
import { type Choice, fitted } from "./choice.ts";
import { PlayButton } from "./play-button.tsx";
import { RecordTables } from "./record-tables.tsx";
import { TableFilters } from "./table-filters.tsx";

interface LevelRecordsProps {
  choice: Choice;
  ownRuns: readonly RunListing[];
  onChoose: (change: Partial<Choice>) => void;
}

export function LevelRecords({ choice, ...rest }: LevelRecordsProps): JSX.Element {
  const found = useAnswer(choice.level, () => shelf.order(choice.level));
  const level = found.value && shelf.levels.get(found.value);
  return (
    <section class="panel level-records">
      {level && found.value ? (
        <Board level={level} choice={fitted({ ...choice, level: found.value }, level)} {...rest} />
      ) : (
        <Awaited answer={found} />
      )}
    </section>
  );
}

function Board({ level, choice, ...rest }: LevelRecordsProps & { level: Level }): JSX.Element {
  return (
    <>
      <div class="level-head">
        <Thumbnail id={choice.level} difficulty={choice.difficulty ?? 1} />
        <div>
          <h2>
            <bdi>{levelText(level.name, choice.level)}</bdi>
          </h2>
          <p class="quiet">{originOf(choice.level, level)}</p>
        </div>
      </div>
      <Tables level={level} choice={choice} {...rest} />
      <PlayButton choice={choice} />
      <small>{lateText().records.table.rules}</small>
    </>
  );
}

export function Tables({ level, choice, ownRuns, onChoose }: LevelRecordsProps & { level: Level }): JSX.Element {
  const words = lateText().records.table;
  const query = queryOf(choice);
  const records = useAnswer(query, () => api<RankedRun[]>(`records?${query}`));
  const by = choice.by ?? recordKindsOf(level)[0];
  return (
    <>
      <TableFilters level={level} choice={{ ...choice, by }} onChoose={onChoose} />
      {!records.value && <Awaited answer={records} />}
      {records.value?.length === 0 && (
        <div class="empty-list">
          <Glyph name="cup" />
          <p role="status">{choice.players || choice.peopleOnly ? words.noMatch : words.empty}</p>
        </div>
      )}
      {records.value && <RecordTables runs={records.value} level={level} by={by} ownRuns={ownRuns} />}
    </>
  );
}

function originOf(id: string, { chapter = "" }: Level): string {
  const date = dailyDateOf(id);
  if (!date) return shelf.listings.find((listing) => listing.id === id)?.set?.name ?? levelText(chapter);
  return `${text.endless.daily} · ${new Date(date).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" })}`;
}
