import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { deviceInUse } from "../../input/device.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { TouchControls } from "../../input/touch-controls.tsx";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { HotkeyHint } from "../../screens/parts/hotkey-hint.tsx";
import { LoadFailure } from "../../screens/parts/load-failure.tsx";
import { HINT_TICKS } from "../../screens/room/play/banner-line.ts";
import { useSteering } from "../../screens/room/play/steering.ts";
import { stepAtEachMove } from "../../screens/room/play/step-bar.tsx";
import { type Room, useRoom } from "../../screens/room/room.ts";
import { useSound } from "../../screens/room/sound.ts";
import { Stage } from "../../screens/room/stage.tsx";
import { text } from "../../text.ts";
import { SignalView } from "../../views/signals/signal-view.ts";
import { editorText } from "../words.ts";
import { SeatChooser } from "./seat-chooser.tsx";
import { Transport } from "./transport.tsx";
import type { TrialSource } from "./trial-source.ts";
import "./trial.css";

interface TrialScreenProps {
  source: TrialSource;
  onClose: () => void;
  onPublish: () => void;
}

/** Lies over the editor while the draft is played. */
export function TrialScreen(props: TrialScreenProps): JSX.Element {
  const { source, onClose } = props;
  const room = useRoom(source);
  useHotkey("Escape", onClose);
  useLayoutEffect(() => closeOnBack(onClose), []);
  if (typeof room === "object") return <Trial room={room} {...props} />;
  return <main class="play trial">{room && <LoadFailure />}</main>;
}

function Trial({ room, source, onClose, onPublish }: TrialScreenProps & { room: Room }): JSX.Element {
  const { kit, lobby } = room;
  const words = editorText().trial;
  const signals = useMemo(() => new SignalView(kit.geography), [kit]);
  const [controls] = useSteering(room, signals, true);
  useSound(room);
  useLayoutEffect(() => (lobby.phase === "paused" ? stepAtEachMove(room) : undefined), [lobby.phase]);
  const hasPad = deviceInUse() === "touch";
  const { line, tone } = useNews(room, source);
  return (
    <main
      class="play trial"
      data-game={kit.id}
      data-pads={Number(hasPad)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h1 class="unseen">{words.test}</h1>
      <header class="hud">
        <dl class="stats">
          <kit.Stats room={room} />
        </dl>
        <SeatChooser kit={kit} source={source} />
        <button type="button" class="back" title={text.room.toEditor} onClick={onClose}>
          <Glyph name="left" />
          <span class="wide-only">{text.room.toEditor}</span>
          <HotkeyHint code="KeyT" />
        </button>
      </header>
      <Stage room={room} purpose="playing">
        <p class={`trial-news ${tone}`} role="status">
          {line}
          {tone === "good" && (
            <button type="button" class="primary" onClick={onPublish}>
              {editorText().publish.title}
            </button>
          )}
        </p>
      </Stage>
      <div class="strip">
        <Transport room={room} source={source} />
      </div>
      {hasPad && <TouchControls scheme={kit.controls} controls={controls} rank={0} seat={source.seat} />}
    </main>
  );
}

function useNews(room: Room, source: TrialSource): { line?: string; tone: string } {
  const words = editorText().trial;
  const { kit, state, lobby } = room;
  const own = kit.useLine(room);
  const outcome = kit.engine.outcome(state);
  if (outcome === "won") return { line: words.won, tone: "good" };
  if (outcome !== "playing") {
    const why = kit.result.whyLost?.(room, source.seat) ?? kit.result.titleOf(room, outcome);
    return { line: words.lost(why), tone: "bad" };
  }
  if (own?.tone === "bad") return { line: own.text, tone: "bad" };
  if (source.isPlayingBack) return { line: words.playingBack, tone: "" };
  if (lobby.phase === "paused") return { line: words.paused, tone: "" };
  const isOpeningRecording = lobby.players.length > 1 && state.tick < HINT_TICKS;
  return { line: isOpeningRecording ? words.recording(source.seat + 1) : own?.text, tone: "" };
}

/** A phone's Back then ends the test, and not the editor. Not every browser can. */
function closeOnBack(onclose: () => void): (() => void) | undefined {
  const { CloseWatcher } = window as { CloseWatcher?: new () => { destroy(): void } };
  const watcher = CloseWatcher && Object.assign(new CloseWatcher(), { onclose });
  return watcher && (() => watcher.destroy());
}
