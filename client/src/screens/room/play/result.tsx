import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { dailyDateOf, endlessOrderOf } from "#shared/games/cave/generator/ids.ts";
import { SERVER_URL } from "../../../address.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { extras } from "../../../load-extras.ts";
import { recordWin, type Win } from "../../../progress.ts";
import { text } from "../../../text.ts";
import { Face } from "../../parts/icon.tsx";
import { PageLink } from "../../parts/page-link.tsx";
import { CommandButton, PickLevelButton, WaitingForLeader } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { Awards } from "./awards.tsx";
import { Card } from "./card.tsx";
import { Contributions } from "./contributions.tsx";
import { addressed } from "./line.ts";

/** Lets the last blast be seen, and keeps a last grab from pressing the result's button. */
const RESULT_DELAY_MS = 700;

interface ResultProps {
  room: Room;
  /** Someone who arrives to a result has won nothing. */
  hasPlayed: boolean;
  onPickLevel: () => void;
}

export function Result({ room, hasPlayed, onPickLevel }: ResultProps): JSX.Element | null {
  const { kit, state, lobby, own } = room;
  const outcome = kit.engine.outcome(state);
  const isWon = outcome === "won";
  const [isDue, setDue] = useState(false);
  const [before, setBefore] = useState<Win>();
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const win = kit.result.runOf(state);
  useEffect(() => void (win && hasPlayed && setBefore(recordWin(lobby.level, win))), [win !== undefined]);
  const isUnranked = useMemo(() => win && kit.engine.summarise(state).savedByShield, [win !== undefined]);
  const endless = endlessOrderOf(lobby.level);
  const isAllDone = isWon && !lobby.hasNextLevel && !endless;
  useHotkey(isDue && isAllDone && room.weLead ? "Space" : undefined, onPickLevel);
  if (!isDue || outcome === "playing") return null;

  const words = text.result;
  return (
    <Card title={kit.result.titleOf(room, outcome)} tone={isWon ? "good" : "bad"}>
      {isWon && <Cheer room={room} />}
      {isWon && win && (
        <Awards win={win} before={before} par={lobby.par} livesSpent={kit.result.livesSpent?.(state) ?? 0} />
      )}
      {own.map((player) => {
        const why = !isWon && kit.result.whyLost?.(room, player.seat);
        return why && <p key={player.seat}>{addressed(room, player, why)}</p>;
      })}
      <Totals room={room} />
      <Contributions room={room} />
      {win && before && <NewBests win={win} before={before} />}
      {isUnranked && <p class="quiet">{words.noRecord}</p>}
      {isAllDone && <p class="good">{dailyDateOf(lobby.level) ? words.dailyDone : words.allDone}</p>}
      <div class="card-foot">
        <div class="actions">
          {endless && room.weLead && extras && (
            <extras.AnotherCave room={room} difficulty={endless.difficulty} isMain={isWon} />
          )}
          {isWon && lobby.hasNextLevel && (
            <CommandButton room={room} type="next" label={room.words.next} hotkey="Space" />
          )}
          <CommandButton room={room} type="start" label={room.words.again} hotkey={isWon ? "KeyR" : "Space"} />
          <PickLevelButton room={room} onClick={onPickLevel} />
          <PageLink to={SERVER_URL}>{text.room.quit}</PageLink>
        </div>
        <WaitingForLeader room={room} to="goOn" />
      </div>
    </Card>
  );
}

function NewBests({ win, before }: { win: Required<Win>; before: Win }): JSX.Element | null {
  const [isHighest, isFastest] = [win.score > before.score, win.seconds < (before.seconds ?? 0)];
  if (isHighest) return <p class="good">{isFastest ? text.result.newBestOfBoth : text.result.newBest}</p>;
  return isFastest ? <p class="good">{text.result.newBestTime}</p> : null;
}

/** The team, jumping for joy among its spoils. */
function Cheer({ room: { kit, lobby } }: { room: Room }): JSX.Element {
  const size = lobby.players.length > 4 ? 30 : 56;
  return (
    <div class="cheer">
      <kit.result.Trophy size={0.6 * size} />
      {lobby.players.map(({ seat }) => (
        <Face key={seat} kit={kit} seat={seat} size={size} />
      ))}
      <kit.result.Trophy size={0.6 * size} />
    </div>
  );
}

function Totals({ room: { kit, state } }: { room: Room }): JSX.Element {
  return (
    <dl class="totals">
      {kit.result.totalsOf(state).map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
