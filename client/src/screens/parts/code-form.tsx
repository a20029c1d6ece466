import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "#shared/net/protocol.ts";
import { text } from "../../text.ts";

interface CodeFormProps {
  label: string;
  problem: string;
  onSubmit: (typed: string) => void;
}

/** A field for a room's code or link. */
export function CodeForm({ label, problem, onSubmit }: CodeFormProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(typed);
  };
  return (
    <form onSubmit={submit}>
      <label for="code" class="label">
        {label}
      </label>
      <div class="field-row">
        <input
          id="code"
          placeholder={text.home.code}
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">{text.home.join}</button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}

/** People paste the whole link, or type the code in groups. */
export function codeIn(typed: string): string | undefined {
  const code = (/\/r\/(\w+)/.exec(typed)?.[1] ?? typed).normalize("NFKC").replace(/[^a-z\d]/gi, "");
  return code.length === CODE_LENGTH ? code.toUpperCase() : undefined;
}
