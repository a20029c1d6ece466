// What the bar's buttons and the keys do to a replay.

import { useLayoutEffect } from "preact/hooks";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { LateText } from "#shared/text/late.ts";
import { belongsToPage } from "../../input/keyboard.ts";
import { type ReplaySource, SPEEDS } from "../../sources/replay.ts";
import type { Marks } from "./marks.ts";

const SKIP_TICKS = 5 * TICKS_PER_SECOND;
/** While it plays, a jump lands this long before its event, so that the event is seen. */
export const RUN_UP_TICKS = TICKS_PER_SECOND;

/** Each action's physical key. */
export const KEYS = {
  toggle: "Space",
  skipBack: "ArrowLeft",
  skipOn: "ArrowRight",
  stepBack: "Comma",
  stepOn: "Period",
  lastEvent: "BracketLeft",
  nextEvent: "BracketRight",
  slower: "ArrowDown",
  faster: "ArrowUp",
  toStart: "Home",
  toEnd: "End",
} as const;

export type Action = keyof typeof KEYS;
export type RemoteControl = Readonly<Record<Action, () => void>>;

export const KEY_HINTS: Readonly<Record<keyof LateText["replay"]["keys"], readonly Action[]>> = {
  play: ["toggle"],
  skip: ["skipBack", "skipOn"],
  step: ["stepBack", "stepOn"],
  event: ["lastEvent", "nextEvent"],
  speed: ["slower", "faster"],
  ends: ["toStart", "toEnd"],
};

export function remoteControlOf(source: ReplaySource, marks: Marks): RemoteControl {
  const runUp = (): number => (source.isPaused ? 0 : RUN_UP_TICKS);
  const cues = (): number[] => marks.all.map(({ tick }) => tick - runUp());
  return {
    toggle: () => (source.isPaused || source.isAtEnd ? source.play() : source.pause()),
    skipBack: () => source.seek(source.wantedTick - SKIP_TICKS),
    skipOn: () => source.seek(source.wantedTick + SKIP_TICKS),
    stepBack: () => source.stepBack(),
    stepOn: () => source.stepOn(),
    // Not the one that is just coming up, or a second press would never get further back.
    lastEvent: () => source.seek(cues().findLast((cue) => cue < source.wantedTick - runUp() * source.speed) ?? 0),
    nextEvent: () => source.seek(cues().find((cue) => cue > source.wantedTick) ?? Infinity),
    slower: () => source.setSpeed(SPEEDS.findLast((speed) => speed < source.speed) ?? source.speed),
    faster: () => source.setSpeed(SPEEDS.find((speed) => speed > source.speed) ?? source.speed),
    toStart: () => source.seek(0),
    toEnd: () => source.seek(Infinity),
  };
}

export function useReplayKeys(remote: RemoteControl): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
      const action = (Object.keys(KEYS) as Action[]).find((each) => KEYS[each] === code);
      // The scrub bar is a field, but its own arrows would move by one tick.
      const isOnScrubBar = target instanceof Element && target.matches(".scrub input");
      if (!action || (isOnScrubBar ? ctrlKey || metaKey || altKey : belongsToPage(event))) return;
      event.preventDefault();
      if (!repeat || action !== "toggle") remote[action]();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [remote]);
}
