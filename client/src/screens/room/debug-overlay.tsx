import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHotkey } from "../../input/hotkey.ts";
import type { RoomSource } from "../../sources/source.ts";
import type { FrameTimes } from "../../views/frame-times.ts";

const SAMPLE_MS = 1000;

interface DebugProps {
  source: RoomSource;
  frameTimes: FrameTimes;
}

/** F3 or the key left of 1 turns it on and off. `?debug` in the address is for phones. */
export function DebugOverlay(props: DebugProps): JSX.Element | null {
  const [isOn, setOn] = useState(new URLSearchParams(location.search).has("debug"));
  useHotkey("F3", () => setOn(!isOn));
  useHotkey("Backquote", () => setOn(!isOn));
  return isOn ? <Figures {...props} /> : null;
}

function Figures({ source, frameTimes }: DebugProps): JSX.Element {
  const [rates, setRates] = useState({ Corrections: "0", Bytes: "…", Frame: "…" });
  useEffect(() => {
    let corrections = 0;
    let before = source.readings;
    frameTimes.take();
    const stopWatching = source.watchers.add({ onCorrection: () => void corrections++ });
    const timer = setInterval(() => {
      const { readings } = source;
      const { gapMs, workMs, worstGapMs } = frameTimes.take();
      const rate = (key: "bytesDown" | "bytesUp"): number => ((readings[key] - before[key]) * 1000) / SAMPLE_MS;
      setRates({
        Corrections: String(corrections),
        Bytes: `${rate("bytesDown")}/s down, ${rate("bytesUp")}/s up`,
        Frame: `${gapMs.toFixed(1)} ms (work ${workMs.toFixed(1)}, worst ${worstGapMs.toFixed(0)})`,
      });
      before = readings;
    }, SAMPLE_MS);
    return () => {
      stopWatching();
      clearInterval(timer);
    };
  }, [source, frameTimes]);

  const { roundTripMs, leadTicks } = source.readings;
  const figures = {
    Tick: String(source.tick),
    "Round trip": `${Math.round(roundTripMs)} ms`,
    Lead: `${leadTicks.toFixed(1)} ticks`,
    ...rates,
  };
  return (
    <dl class="debug">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
