// The figures of the HUD that games have in common.

import type { ComponentChildren, JSX } from "preact";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { HURRY_SECONDS } from "../../../audio/room-cues.ts";
import { formatNumber, formatTime, text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";

interface StatProps {
  /** For its style. */
  name: string;
  label: string;
  value: string;
  tone?: string;
  /** From 0 to 1, for a figure that fills up toward a goal. */
  filled?: number;
  /** Its picture. */
  children: ComponentChildren;
}

export function Stat({ name, label, value, tone = "", filled, children }: StatProps): JSX.Element {
  const isFilling = filled !== undefined;
  return (
    <div
      class={`stat-${name} ${tone}`}
      title={label}
      data-fills={isFilling}
      style={isFilling ? { "--filled": `${100 * filled}%` } : undefined}
    >
      <dt>
        {children}
        <span class="unseen">{label}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

/** It counts down to the level's limit, or up where there is none. */
export function TimeStat({ room: { kit, lobby, state, shown, tick } }: { room: Room }): JSX.Element {
  const left = kit.secondsLeft(shown, tick);
  const seconds = left ?? Math.floor((lobby.phase === "ended" ? state.tick : tick) / TICKS_PER_SECOND);
  const tone = left !== undefined && left <= HURRY_SECONDS ? "bad" : "";
  return (
    <Stat name="time" label={text.hud.time} value={formatTime(seconds)} tone={tone}>
      <Glyph name="clock" />
    </Stat>
  );
}

export function LivesStat({ lives }: { lives: number }): JSX.Element {
  return (
    <Stat name="lives" label={text.hud.lives} value={String(lives)} tone={lives === 0 ? "quiet" : ""}>
      <Glyph name="heart" />
    </Stat>
  );
}

export function ScoreStat({ score }: { score: number }): JSX.Element {
  return (
    <Stat name="score" label={text.hud.score} value={formatNumber(score)}>
      <Glyph name="star" />
    </Stat>
  );
}
