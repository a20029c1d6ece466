// What covers the cave while it is not running: the countdown, the pause and the result.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import { DIAMONDS, SAVED_BY_SHIELD, SCORE } from "#shared/games/cave/variables.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { CommandButton, WaitingForLeader } from "./command-button.tsx";
import { formatTime } from "./format-time.ts";
import type { Room } from "./room.ts";

/** Lets the last blast be seen, and keeps a last grab on Space from pressing the result's button. */
const RESULT_DELAY_MS = 500;
const TITLES = { won: "Cave cleared!", dead: "The whole team is down", timeout: "Out of time", playing: "" } as const;

export function Overlay({ room }: { room: Room }): JSX.Element | null {
  const { phase, countdown } = room.lobby;
  if (countdown > 0) {
    // A predicted round is under way before the server's last beat is out.
    if (room.shown.tick > room.state.tick) return null;
    return (
      <p key={countdown} class="countdown" role="timer">
        {countdown}
      </p>
    );
  }
  if (room.lobby.awaitsPlayers) return room.me ? null : <Unattended />;
  if (phase === "paused") return <Pause room={room} />;
  return phase === "ended" ? <Result room={room} /> : null;
}

function Unattended(): JSX.Element {
  return (
    <section class="card">
      <h2>Paused</h2>
      <p class="quiet">The round goes on when a player is back.</p>
    </section>
  );
}

function Pause({ room }: { room: Room }): JSX.Element {
  useHotkey(room.iLead ? "KeyP" : undefined, () => room.command({ type: "resume" }));
  return (
    <section class="card">
      <h2>Paused</h2>
      <div class="actions">
        <CommandButton room={room} command={{ type: "resume" }} label="Resume" hotkey="Space" />
        <CommandButton room={room} command={{ type: "start" }} label="Retry" hotkey="KeyR" />
        <CommandButton room={room} command={{ type: "pick", level: room.lobby.level }} label="Pick a cave" />
      </div>
      <WaitingForLeader room={room} to="resume" />
    </section>
  );
}

function Result({ room }: { room: Room }): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isDue) return null;

  const { state, lobby } = room;
  const outcome = outcomeOf(state);
  const isAllDone = outcome === "won" && !lobby.hasNextLevel;
  const goesOn = outcome === "won" && lobby.hasNextLevel;
  return (
    <section class="card" role="alert">
      <p class="quiet">{lobby.levelName}</p>
      <h2 class={outcome === "won" ? "good" : "bad"}>
        {outcome === "dead" && lobby.players.length === 1 ? "Down and out" : TITLES[outcome]}
      </h2>
      <p>
        Diamonds {state.vars[DIAMONDS]} / {quotaOf(state)} · {formatTime(secondsLeft(state, state.tick))} left ·{" "}
        <strong>{state.vars[SCORE]} points</strong>
      </p>
      {outcome === "won" && state.vars[SAVED_BY_SHIELD] !== 0 && (
        <p class="quiet">A shield saved someone who was away, so this round sets no record.</p>
      )}
      {isAllDone && <p class="good">That was the last cave. Well dug!</p>}
      <div class="actions">
        {goesOn && <CommandButton room={room} command={{ type: "next" }} label="Next cave" hotkey="Space" />}
        <CommandButton
          room={room}
          command={{ type: "start" }}
          label="Retry"
          hotkey={outcome === "won" ? "KeyR" : "Space"}
        />
        <CommandButton
          room={room}
          command={{ type: "pick", level: lobby.level }}
          label="Pick a cave"
          hotkey={isAllDone ? "Space" : undefined}
        />
      </div>
      <WaitingForLeader room={room} to="go on" />
    </section>
  );
}
