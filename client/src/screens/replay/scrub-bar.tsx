import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lateText } from "../../late-text.ts";
import type { ReplaySource } from "../../sources/replay.ts";
import { formatTicks } from "../../text.ts";
import { clamp } from "../../views/geometry.ts";
import type { Mark, Marks } from "./marks.ts";

/** As in the style sheet. */
const THUMB_PX = 16;
/** A mark is labelled while the pointer is within this much of it. */
const REACH_PX = 7;

interface Pointed {
  readonly tick: number;
  readonly mark: Mark | undefined;
}

export function ScrubBar({ source, marks }: { source: ReplaySource; marks: Marks }): JSX.Element {
  const words = lateText().replay.bar;
  const slider = useRef<HTMLInputElement>(null);
  const [pointed, setPointed] = useState<Pointed>();
  const lastTick = Math.max(1, source.playback.lastTick);
  useLayoutEffect(() => (slider.current ? keepUpWith(source, slider.current) : undefined), [source]);

  const point = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLInputElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const ticksPerPx = lastTick / (width - THUMB_PX);
    const tick = clamp((clientX - left - THUMB_PX / 2) * ticksPerPx, 0, lastTick);
    const gapTo = (mark: Mark): number => Math.abs(mark.tick - tick);
    const near = marks.all.filter((mark) => gapTo(mark) <= REACH_PX * ticksPerPx);
    setPointed({ tick, mark: near.sort((a, b) => b.weight - a.weight || gapTo(a) - gapTo(b)).at(0) });
  };
  return (
    <div class="scrub" aria-busy={source.playback.isSeeking}>
      <div class="scrub-track" aria-hidden="true">
        {marks.all.map(({ tick, tone, weight }) => (
          <i key={tick} data-tone={tone} data-weight={weight} style={{ "--at": tick / lastTick }} />
        ))}
      </div>
      <input
        ref={slider}
        type="range"
        max={lastTick}
        aria-label={words.position}
        aria-valuetext={words.timeOf(formatTicks(source.wantedTick), formatTicks(lastTick))}
        onInput={({ currentTarget }) => source.seek(currentTarget.valueAsNumber)}
        onPointerDown={() => holdWhileDragged(source)}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      />
      {pointed && (
        <p class="scrub-label" aria-hidden="true" style={{ "--at": pointed.tick / lastTick }}>
          <b>{formatTicks(pointed.mark?.tick ?? pointed.tick)}</b> {pointed.mark && marks.labelOf(pointed.mark)}
        </p>
      )}
    </div>
  );
}

/** At the display's rate, where the rest of the page follows only ten times a second. */
function keepUpWith(source: ReplaySource, slider: HTMLInputElement): () => void {
  let [request, shown] = [0, ""];
  const follow = (): void => {
    request = requestAnimationFrame(follow);
    const { wantedTick, playback } = source;
    const shares = [wantedTick, playback.scout.state.tick].map((tick) => tick / Math.max(1, playback.lastTick));
    if (shown === shares.join()) return;
    shown = shares.join();
    slider.valueAsNumber = wantedTick;
    slider.parentElement?.style.setProperty("--played", String(shares[0]));
    slider.parentElement?.style.setProperty("--scouted", String(shares[1]));
  };
  follow();
  return () => cancelAnimationFrame(request);
}

function holdWhileDragged(source: ReplaySource): void {
  const dragging = new AbortController();
  source.isHeld = true;
  const letGo = (): void => {
    dragging.abort();
    source.isHeld = false;
    source.onChange();
  };
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    window.addEventListener(type, letGo, { signal: dragging.signal });
  }
}
