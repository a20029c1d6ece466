import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { State } from "#shared/core/state.ts";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { dailyDateOf, endlessOrderOf } from "#shared/games/cave/generator/ids.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import { outcomeOf } from "#shared/games/cave/team.ts";
import { DIAMONDS, LIVES_SPENT, SAVED_BY_SHIELD, SCORE, WON_TICK } from "#shared/games/cave/variables.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { extras } from "../../../load-extras.ts";
import { recordWin, type Win } from "../../../progress.ts";
import { formatNumber, formatTime, text } from "../../../text.ts";
import { Icon } from "../../parts/icon.tsx";
import { CommandButton, PickCaveButton, WaitingForLeader } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { Awards } from "./awards.tsx";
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
  const [before, setBefore] = useState<Win>();
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const win = winOf(state);
  useEffect(() => void (isWon && hasPlayed && setBefore(recordWin(lobby.level, win))), [isWon]);
  const endless = endlessOrderOf(lobby.level);
  const isAllDone = isWon && !lobby.hasNextLevel && !endless;
  useHotkey(isDue && isAllDone && room.weLead ? "Space" : undefined, onPickCave);
  if (!isDue || outcome === "playing") return null;

  const words = text.result;
  const title = words.titles[outcome === "dead" && lobby.players.length === 1 ? "deadAlone" : outcome];
  return (
    <Card title={title} tone={isWon ? "good" : "bad"}>
      {isWon && <Cheer room={room} />}
      {isWon && <Awards win={win} before={before} par={lobby.par} livesSpent={state.vars[LIVES_SPENT]} />}
      {own
        .filter(({ seat }) => !isWon && isDown(room, seat))
        .map((player) => (
          <p key={player.seat}>{addressed(room, player, deathLine(state, player.seat))}</p>
        ))}
      <Totals room={room} />
      <Contributions room={room} />
      {before && <NewBests win={win} before={before} />}
      {isWon && state.vars[SAVED_BY_SHIELD] !== 0 && <p class="quiet">{words.noRecord}</p>}
      {isAllDone && <p class="good">{dailyDateOf(lobby.level) ? words.dailyDone : words.allDone}</p>}
      <div class="card-foot">
        <div class="actions">
          {endless && room.weLead && extras && (
            <extras.AnotherCave room={room} difficulty={endless.difficulty} isMain={isWon} />
          )}
          {isWon && lobby.hasNextLevel && (
            <CommandButton room={room} type="next" label={text.room.next} hotkey="Space" />
          )}
          <CommandButton room={room} type="start" label={text.room.retry} hotkey={isWon ? "KeyR" : "Space"} />
          <PickCaveButton room={room} onClick={onPickCave} />
        </div>
        <WaitingForLeader room={room} to="goOn" />
      </div>
    </Card>
  );
}

/** A part of a second is left out, since the clock counts it as still to come. */
function winOf({ vars }: State): Required<Win> {
  return {
    score: vars[SCORE],
    seconds: Math.floor(vars[WON_TICK] / TICKS_PER_SECOND),
    spentNoLife: vars[LIVES_SPENT] === 0,
  };
}

function NewBests({ win, before }: { win: Required<Win>; before: Win }): JSX.Element | null {
  const [isHighest, isFastest] = [win.score > before.score, win.seconds < (before.seconds ?? 0)];
  if (isHighest) return <p class="good">{isFastest ? text.result.newBestOfBoth : text.result.newBest}</p>;
  return isFastest ? <p class="good">{text.result.newBestTime}</p> : null;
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
