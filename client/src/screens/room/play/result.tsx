import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import { DIAMONDS, SAVED_BY_SHIELD, SCORE } from "#shared/games/cave/variables.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { recordWin } from "../../../progress.ts";
import { formatNumber, formatTime, text } from "../../../text.ts";
import { Icon } from "../../parts/icon.tsx";
import { CommandButton, PickCaveButton, WaitingForLeader } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { Card } from "./card.tsx";
import { Contributions } from "./contributions.tsx";
import { deathLine } from "./death-line.ts";
import { addressed, isDown } from "./lines.ts";

/** Lets the last blast be seen, and keeps a last grab from pressing the result's button. */
const RESULT_DELAY_MS = 700;

interface ResultProps {
  room: Room;
  /** Someone who arrives to a result has won nothing. */
  hasPlayed: boolean;
  onPickCave: () => void;
}

export function Result({ room, hasPlayed, onPickCave }: ResultProps): JSX.Element | null {
  const { state, lobby, own } = room;
  const outcome = outcomeOf(state);
  const isWon = outcome === "won";
  const [isDue, setDue] = useState(false);
  const [isNewBest, setNewBest] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => void (isWon && hasPlayed && setNewBest(recordWin(lobby.level, state.vars[SCORE]))), [isWon]);
  const isAllDone = isWon && !lobby.hasNextLevel;
  useHotkey(isDue && isAllDone && room.weLead ? "Space" : undefined, onPickCave);
  if (!isDue || outcome === "playing") return null;

  const words = text.result;
  const title = words.titles[outcome === "dead" && lobby.players.length === 1 ? "deadAlone" : outcome];
  return (
    <Card title={title} tone={isWon ? "good" : "bad"}>
      {isWon && <Cheer room={room} />}
      {own
        .filter(({ seat }) => isDown(room, seat))
        .map((player) => (
          <p key={player.seat}>{addressed(room, player, deathLine(state, player.seat))}</p>
        ))}
      <Totals room={room} />
      <Contributions room={room} />
      {isNewBest && <p class="good">{words.newBest}</p>}
      {isWon && state.vars[SAVED_BY_SHIELD] !== 0 && <p class="quiet">{words.noRecord}</p>}
      {isAllDone && <p class="good">{words.allDone}</p>}
      <div class="card-foot">
        <div class="actions">
          {isWon && !isAllDone && <CommandButton room={room} type="next" label={text.room.next} hotkey="Space" />}
          <CommandButton room={room} type="start" label={text.room.retry} hotkey={isWon ? "KeyR" : "Space"} />
          <PickCaveButton room={room} onClick={onPickCave} />
        </div>
        <WaitingForLeader room={room} to="goOn" />
      </div>
    </Card>
  );
}

/** The team, jumping for joy among its diamonds. */
function Cheer({ room: { lobby } }: { room: Room }): JSX.Element {
  const size = lobby.players.length > 4 ? 30 : 56;
  return (
    <div class="cheer">
      <Icon of="diamond" size={0.6 * size} />
      {lobby.players.map(({ seat }) => (
        <Icon key={seat} of={seat} size={size} />
      ))}
      <Icon of="diamond" size={0.6 * size} />
    </div>
  );
}

function Totals({ room: { state } }: { room: Room }): JSX.Element {
  const totals = [
    [text.hud.diamonds, `${state.vars[DIAMONDS]} / ${quotaOf(state)}`],
    [text.hud.score, formatNumber(state.vars[SCORE])],
    [text.result.timeLeft, formatTime(secondsLeft(state, state.tick))],
  ];
  return (
    <dl class="totals">
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
