import type { ComponentChildren, JSX } from "preact";
import { language } from "../../text.ts";
import { adminText } from "./words.ts";

export const HOUR_MINUTES = 60;
export const DAY_MINUTES = 24 * HOUR_MINUTES;
export const WEEK_MINUTES = 7 * DAY_MINUTES;
const UNITS = Object.entries({ week: WEEK_MINUTES, day: DAY_MINUTES, hour: HOUR_MINUTES, minute: 1 });

interface FormProps {
  button: string;
  isPrimary?: boolean;
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** Fields in a row, and their button. */
export function Form({ button, isPrimary, onSubmit, children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="admin-row" onSubmit={submit}>
      {children}
      <button type="submit" class={isPrimary ? "primary" : undefined}>
        {button}
      </button>
    </form>
  );
}

type FieldProps = JSX.IntrinsicElements["input"] & { label: string; onType: (typed: string) => void };

export function Field({ label, onType, ...attributes }: FieldProps): JSX.Element {
  return (
    <label class="admin-field admin-wide">
      <span class="label">{label}</span>
      <input
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
        {...attributes}
      />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string | number;
  onChoose: (value: string) => void;
  children: ComponentChildren;
}

export function Choice({ label, value, onChoose, children }: ChoiceProps): JSX.Element {
  return (
    <label class="admin-field">
      <span class="label">{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

interface HowLongProps {
  /** In minutes, and 0 for good. */
  choices: readonly number[];
  minutes: number;
  onChoose: (minutes: number) => void;
}

export function HowLong({ choices, minutes, onChoose }: HowLongProps): JSX.Element {
  return (
    <Choice label={adminText().howLong} value={minutes} onChoose={(value) => onChoose(Number(value))}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {formatMinutes(choice)}
        </option>
      ))}
    </Choice>
  );
}

function formatMinutes(minutes: number): string {
  const [unit, size] = UNITS.find(([, size]) => minutes >= size) ?? [];
  if (!size) return adminText().forGood;
  return (minutes / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
