import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useChanges } from "../announcer.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { type Field, fieldsOf, isOfUse } from "./fields.ts";
import { SettingField } from "./setting-field.tsx";
import type { Sought } from "./sought.ts";
import "./desk.css";

/** In this order. The rest are folded away. */
const MAIN_KEYS = ["name", "author", "hint", "theme", "players", "diamonds", "ghosts", "time", "lives", "par"];

/** The level's settings. One that is left empty is not written, and has its usual value. */
export function SettingsForm({ bench, sought }: { bench: Workbench; sought?: Sought }): JSX.Element {
  useChanges(bench);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field =
      sought && "setting" in sought && form.current?.querySelector<HTMLElement>(`[name="${sought.setting}"]`);
    if (!field) return;
    field.closest("details")?.setAttribute("open", "");
    field.focus();
  }, [sought]);
  // As last checked, so that the map is not searched in the frame that ends a stroke.
  const { checked = bench.draft } = bench.notes;
  const fields = useMemo(() => fieldsOf(checked.game).filter(({ key }) => isOfUse(checked, key)), [checked]);
  const show = (field: Field): JSX.Element => <SettingField key={field.key} bench={bench} field={field} />;
  return (
    <div ref={form} class="level-settings">
      <div class="fields">{MAIN_KEYS.flatMap((main) => fields.filter(({ key }) => key === main)).map(show)}</div>
      <details>
        <summary>{editorText().desk.more}</summary>
        <div class="fields">{fields.filter(({ key }) => !MAIN_KEYS.includes(key)).map(show)}</div>
      </details>
    </div>
  );
}
