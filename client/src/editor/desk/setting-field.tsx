import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { flagOf, isSameKey } from "#shared/core/settings.ts";
import { type Draft, settingOf, withSetting } from "../draft/draft.ts";
import { withName } from "../draft/theme.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { type Field, usualValueOf } from "./fields.ts";
import { lineOf } from "./finding-line.ts";

const MAX_NUMBER_LENGTH = 12;

interface SettingFieldProps {
  bench: Workbench;
  field: Field;
  isRequired?: boolean;
}

export function SettingField({ bench, field, isRequired }: SettingFieldProps): JSX.Element {
  const words = editorText().desk;
  const { draft, notes } = bench;
  const { key } = field;
  const [id, noteId] = [useId(), useId()];
  // The draft holds the value trimmed, so a space would vanish as it was typed if the field showed that.
  const [typed, setTyped] = useState<{ value: string; draft: Draft }>();
  const value = typed?.draft === draft ? typed.value : (settingOf(draft, key) ?? "");
  const change = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    const written = currentTarget.value.trim();
    const changed = key === "name" ? withName(bench.draft, written) : withSetting(bench.draft, key, written);
    setTyped({ value: currentTarget.value, draft: changed });
    bench.edit(changed, field.type === "choice" ? undefined : key);
  };
  const finding = notes.findings.find(({ setting = "" }) => isSameKey(setting, key));
  const usual = usualValueOf(draft.game, key);
  const common = { id, name: key, "aria-invalid": finding?.isError, "aria-describedby": finding && noteId };
  const spoken = (word: string): string => (Object.hasOwn(words.values, word) ? words.values[word] : word);
  return (
    <div class="setting-field" data-type={field.type}>
      <label for={id}>{words.gameSettings[draft.game][key] ?? words.settings[key] ?? key}</label>
      {field.type === "choice" ? (
        <select {...common} value={wordFor(value)} onChange={change}>
          <option value="">{usual ? words.usual(spoken(usual)) : words.automatic}</option>
          {[...new Set([...field.words, wordFor(value)])].filter(Boolean).map((word) => (
            <option key={word} value={word}>
              {spoken(word)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          value={value}
          required={isRequired}
          pattern={isRequired ? ".*\\S.*" : undefined}
          autocomplete="off"
          dir="auto"
          inputMode={field.type === "integer" ? "numeric" : undefined}
          maxLength={field.type === "text" ? field.maxLength : MAX_NUMBER_LENGTH}
          placeholder={placeholderOf(field, usual)}
          onInput={change}
        />
      )}
      {finding && (
        <small id={noteId} data-tone={finding.isError ? "error" : "warning"}>
          {lineOf(finding)}
        </small>
      )}
    </div>
  );
}

/** A yes or a no has several spellings. */
function wordFor(value: string): string {
  const flag = flagOf(value);
  return flag === undefined ? value.toLowerCase() : flag ? "yes" : "no";
}

function placeholderOf(field: Field, usual: string | undefined): string | undefined {
  const { none, automatic } = editorText().desk;
  if (field.type === "range") return `${field.min}-${field.max}`;
  return field.type === "integer" ? (usual ?? (["par", "time"].includes(field.key) ? none : automatic)) : undefined;
}
