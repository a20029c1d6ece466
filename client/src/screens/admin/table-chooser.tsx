import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import { levelText, text } from "../../text.ts";
import { Choice } from "./form.tsx";
import type { Powers } from "./powers.ts";
import { adminText } from "./words.ts";

export interface Table {
  /** Empty for the latest records of every level. */
  readonly level: string;
  readonly difficulty: string;
  /** Empty for the level's main table. */
  readonly by: "" | "score";
  readonly peopleOnly: boolean;
}

export const LATEST_RECORDS: Table = { level: "", difficulty: "1", by: "", peopleOnly: false };

export function routeOf({ level, difficulty, by, peopleOnly }: Table): string {
  const query = new URLSearchParams({ level, difficulty, peopleOnly: String(peopleOnly), ...(by && { by }) });
  return level ? `records?${query}` : "replays";
}

interface TableChooserProps {
  powers: Powers;
  table: Table;
  onChoose: (table: Table) => void;
}

export function TableChooser({ powers, table, onChoose }: TableChooserProps): JSX.Element {
  const words = adminText().records;
  const [levels, setLevels] = useState<readonly LevelListing[]>([]);
  useEffect(() => void powers.ask<LevelListing[]>("levels").then(({ value = [] }) => setLevels(value)), []);
  const difficulties = levels.find(({ id }) => id === table.level)?.difficulties ?? [];
  return (
    <div class="admin-row">
      <Choice label={words.table} value={table.level} onChoose={(level) => onChoose({ ...LATEST_RECORDS, level })}>
        <option value="">{words.latest}</option>
        <option value="daily">{text.endless.daily}</option>
        {levels.map(({ id, name }) => (
          <option key={id} value={id}>
            {`${levelText(name)} (${id})`}
          </option>
        ))}
      </Choice>
      {difficulties.length > 1 && (
        <Choice
          label={text.picker.difficulty}
          value={table.difficulty}
          onChoose={(difficulty) => onChoose({ ...table, difficulty })}
        >
          {difficulties.map((_, index) => (
            <option key={index} value={index + 1}>
              {index + 1}
            </option>
          ))}
        </Choice>
      )}
      {table.level && (
        <>
          <Tick
            label={words.byScore}
            isOn={table.by === "score"}
            onSet={(isOn) => onChoose({ ...table, by: isOn ? "score" : "" })}
          />
          <Tick
            label={words.peopleOnly}
            isOn={table.peopleOnly}
            onSet={(peopleOnly) => onChoose({ ...table, peopleOnly })}
          />
        </>
      )}
    </div>
  );
}

function Tick({ label, isOn, onSet }: { label: string; isOn: boolean; onSet: (isOn: boolean) => void }): JSX.Element {
  return (
    <label class="admin-tick">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onSet(currentTarget.checked)} />
      {label}
    </label>
  );
}
