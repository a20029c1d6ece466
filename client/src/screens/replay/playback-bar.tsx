import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatRunTime } from "#shared/net/runs.ts";
import { labelOf } from "../../input/key-labels.ts";
import { lateText } from "../../late-text.ts";
import { SPEEDS } from "../../sources/replay.ts";
import { formatTicks } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";
import { TakeOverButton } from "../takeover/take-over-button.tsx";
import { download } from "./download.ts";
import { type Action, KEY_HINTS, KEYS, useReplayKeys } from "./remote-control.ts";
import { ReplayButton } from "./replay-glyphs.ts";
import { ScrubBar } from "./scrub-bar.tsx";
import type { Showing } from "./showing.ts";
import "./playback-bar.css";

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½" };

export function PlaybackBar({ showing, onLink }: { showing: Showing; onLink: () => void }): JSX.Element {
  const { source, marks, remote, opened, id } = showing;
  const { bar, link } = lateText().replay;
  const isStill = source.isPaused || source.isAtEnd;
  const clock = source.isPaused ? formatRunTime : formatTicks;
  const isPointing = useRef(false);
  useReplayKeys(remote);
  const doing = (action: Action, label: string): { label: string; title: string; onClick: () => void } => ({
    label,
    title: bar.withKey(label, labelOf(KEYS[action])),
    onClick: remote[action],
  });
  const pauseAndGiveTick = (): number => {
    source.pause();
    return source.tick;
  };
  const chooseSpeed = (menu: HTMLSelectElement): void => {
    source.setSpeed(Number(menu.value));
    // After a click, the next Space is meant for the replay.
    if (isPointing.current) menu.blur();
  };
  return (
    <section class="playback" aria-label={bar.label}>
      <ScrubBar source={source} marks={marks} />
      <div class="playback-buttons">
        <ReplayButton glyph="lastEvent" {...doing("lastEvent", bar.lastEvent)} />
        <ReplayButton glyph="stepBack" {...doing("stepBack", bar.stepBack)} />
        <GlyphButton
          class="square primary"
          glyph={isStill ? "play" : "pause"}
          {...doing("toggle", isStill ? bar.play : bar.pause)}
        />
        <ReplayButton glyph="stepOn" {...doing("stepOn", bar.stepOn)} />
        <ReplayButton glyph="nextEvent" {...doing("nextEvent", bar.nextEvent)} />
        <select
          aria-label={bar.speed}
          title={bar.speed}
          value={source.speed}
          onPointerDown={() => (isPointing.current = true)}
          onKeyDown={() => (isPointing.current = false)}
          onChange={({ currentTarget }) => chooseSpeed(currentTarget)}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {FRACTIONS[speed] ?? speed}×
            </option>
          ))}
        </select>
      </div>
      <p class="playback-time">
        <b>{clock(source.wantedTick)}</b> / {clock(source.playback.lastTick)}
      </p>
      <Caption showing={showing} />
      <div class="playback-extras">
        <TakeOverButton
          replay={opened.replay}
          id={id}
          tick={pauseAndGiveTick}
          isSettled={opened.game.outcome(source.state) !== "playing"}
        />
        {id !== undefined && <ReplayButton glyph="link" label={link.title} onClick={onLink} />}
        <GlyphButton glyph="drop" label={bar.download} onClick={() => download(opened.replay, id)} />
      </div>
      <KeyHints />
    </section>
  );
}

/** What there is to say of this moment. */
function Caption({ showing: { source, marks } }: { showing: Showing }): JSX.Element {
  const mark = source.isPaused ? marks.all.find(({ tick }) => tick === source.tick) : undefined;
  const isFarOff = source.wantedTick > source.playback.scout.state.tick && source.playback.isSeeking;
  return (
    <p class="playback-caption" role="status">
      {isFarOff ? lateText().replay.seeking : mark && marks.labelOf(mark)}
    </p>
  );
}

export function KeyHints(): JSX.Element {
  const { keys } = lateText().replay;
  return (
    <p class="hints replay-keys">
      {(Object.keys(KEY_HINTS) as (keyof typeof KEY_HINTS)[]).map((hint) => (
        <span key={hint}>
          {KEY_HINTS[hint].map((action) => (
            <kbd key={action}>{labelOf(KEYS[action])}</kbd>
          ))}{" "}
          {keys[hint]}
        </span>
      ))}
    </p>
  );
}
