import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { useExtras } from "../../../load-extras.ts";
import { recordWin, type Win } from "../../../progress.ts";
import { formatNumber, text } from "../../../text.ts";
import { Face } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";
import { Awards } from "./awards.tsx";
import { addressed } from "./banner-line.ts";
import { Card } from "./card.tsx";
import { Contributions } from "./contributions.tsx";
import { WaysOn } from "./ways-on.tsx";

/** Lets the last blast be seen, and keeps a last grab from pressing the result's button. */
const RESULT_DELAY_MS = 700;

interface ResultProps {
  room: Room;
  /** Someone who arrives to a result has won nothing. */
  hasPlayed: boolean;
  onPickLevel: () => void;
}

export function Result({ room, hasPlayed, onPickLevel }: ResultProps): JSX.Element | null {
  const { kit, state, lobby } = room;
  const extras = useExtras();
  const outcome = kit.engine.outcome(state);
  const isWon = outcome === "won";
  const [isDue, setDue] = useState(false);
  const [before, setBefore] = useState<Win>();
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  // A draft, or a round that was taken over, earns no progress, stars or bests.
  const win = room.isTakenOver || isDraftId(lobby.level) ? undefined : kit.result.runOf(state);
  useEffect(() => void (win && hasPlayed && setBefore(recordWin(lobby.level, win))), [win !== undefined]);
  const isUnranked = useMemo(() => win && kit.engine.summarise(state).savedByShield, [win !== undefined]);
  const origin = kit.originOf?.(lobby.level);
  const isPlayersOwn = isCaveId(lobby.level) || isDraftId(lobby.level);
  const lastWords = origin || isPlayersOwn ? origin?.lastWords : room.words.allDone;
  const isAllDone = isWon && !room.isTakenOver && !lobby.hasNextLevel && lastWords !== undefined;
  const hasNote = extras !== undefined && lobby.run.status !== "none";
  if (!isDue || outcome === "playing") return null;

  return (
    <Card title={kit.result.titleOf(room, outcome)} tone={isWon ? "good" : "bad"}>
      {isWon && <Cheer room={room} />}
      <div class="figures">
        <div>
          {isWon && win && (
            <Awards win={win} before={before} par={lobby.par} livesSpent={kit.result.livesSpent?.(state)} />
          )}
          {!isWon && <WhyLost room={room} />}
          <Totals room={room} />
          {win &&
            before &&
            (isWon ? <NewBests win={win} before={before} /> : <ScoreToBeat score={win.score} before={before} />)}
          {isUnranked && !hasNote && <p class="quiet">{text.result.noRecord}</p>}
          {isAllDone && <p class="good">{lastWords}</p>}
        </div>
        <Contributions room={room} />
      </div>
      <WaysOn room={room} isWon={isWon} isAllDone={isAllDone} onPickLevel={onPickLevel}>
        {hasNote && <extras.RunNote lobby={lobby} />}
        {extras && room.source.toReplay && <extras.PracticeNote toReplay={room.source.toReplay} />}
      </WaysOn>
    </Card>
  );
}

function WhyLost({ room }: { room: Room }): JSX.Element {
  const { result } = room.kit;
  const reason = result.whyTeamLost?.(room);
  return (
    <>
      {reason && <p>{reason}</p>}
      {room.own.map((player) => {
        const why = result.whyLost?.(room, player.seat);
        return why && <p key={player.seat}>{addressed(room, player, why)}</p>;
      })}
    </>
  );
}

function NewBests({ win, before }: { win: Required<Win>; before: Win }): JSX.Element | null {
  const [isHighest, isFastest] = [win.score > before.score, win.seconds < (before.seconds ?? 0)];
  if (isHighest) return <p class="good">{isFastest ? text.result.newBestOfBoth : text.result.newBest}</p>;
  return isFastest ? <p class="good">{text.result.newBestTime}</p> : null;
}

/** In an endless level only the score counts: to end sooner is no feat. */
function ScoreToBeat({ score, before }: { score: number; before: Win }): JSX.Element {
  if (score > before.score) return <p class="good">{text.result.newBest}</p>;
  return <p class="quiet">{text.picker.bestScore(formatNumber(before.score))}</p>;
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

export function Totals({ room: { kit, state } }: { room: Room }): JSX.Element {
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
