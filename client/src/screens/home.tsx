import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "#shared/net/protocol.ts";
import { PRACTICE_URL, playAddress, watchAddress } from "../address.ts";
import { api, Refused } from "../api.ts";
import { Icon } from "./icon.tsx";
import { LiveRooms } from "./live-rooms.tsx";
import { PageLink } from "./page-link.tsx";

export function Home(): JSX.Element {
  return (
    <main class="home">
      <header>
        <div class="crew">
          <Icon of={2} size={56} />
          <Icon of={0} size={72} />
          <Icon of="diamond" size={60} />
          <Icon of={1} size={72} />
          <Icon of={3} size={56} />
        </div>
        <h1>Cavemates</h1>
        <p>Dig for diamonds together. Mind the rocks.</p>
      </header>
      <PlayButton />
      <PageLink to={PRACTICE_URL}>Practise alone</PageLink>
      <JoinByCode />
      <LiveRooms />
    </main>
  );
}

function PlayButton(): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const play = async (): Promise<void> => {
    setBusy(true);
    try {
      location.assign(playAddress((await api<{ code: string }>("rooms", {})).code));
    } catch (error) {
      setProblem(error instanceof Refused ? error.message : "The server cannot be reached. Is it still running?");
    }
    setBusy(false);
  };
  return (
    <div>
      <button type="button" class="primary play" disabled={isBusy} onClick={play}>
        Play
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

function JoinByCode(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const join = (event: Event): void => {
    event.preventDefault();
    // People paste the whole link, or type the code in groups.
    const code = (/\/r\/(\w+)/.exec(typed)?.[1] ?? typed).normalize("NFKC").replace(/[^a-z\d]/gi, "");
    const watchId = /\/watch\/([\w-]+)/.exec(typed)?.[1];
    if (watchId) location.assign(watchAddress(watchId));
    else if (code.length === CODE_LENGTH) location.assign(playAddress(code.toUpperCase()));
    else setProblem(`A room code has ${CODE_LENGTH} letters and digits.`);
  };
  return (
    <form onSubmit={join}>
      <label for="code">Got a code from a friend?</label>
      <div class="field-row">
        <input
          id="code"
          class="code"
          placeholder="Room code"
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit">Join</button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
