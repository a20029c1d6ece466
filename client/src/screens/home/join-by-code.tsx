import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "#shared/net/protocol.ts";
import { goTo, playAddress, watchAddress } from "../../address.ts";
import { text } from "../../text.ts";

export function JoinByCode(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    // People paste the whole link, or type the code in groups.
    const code = (/\/r\/(\w+)/.exec(typed)?.[1] ?? typed).normalize("NFKC").replace(/[^a-z\d]/gi, "");
    const watchId = /\/watch\/([\w-]+)/.exec(typed)?.[1];
    if (watchId) goTo(watchAddress(watchId));
    else if (code.length === CODE_LENGTH) goTo(playAddress(code.toUpperCase()));
    else setRefused(true);
  };
  return (
    <form onSubmit={join}>
      <label for="code" class="label">
        {text.home.gotCode}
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
        {isRefused && text.home.badCode(CODE_LENGTH)}
      </p>
    </form>
  );
}
