import type { ComponentChildren, JSX } from "preact";
import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { HotkeyHint } from "../../screens/parts/hotkey-hint.tsx";
import type { Room } from "../../screens/room/room.ts";
import { text } from "../../text.ts";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import type { TrialSource } from "./trial-source.ts";

const REWIND_TICKS = TICKS_PER_SECOND;

/** The buttons that move a test in time. */
export function Transport({ room, source }: { room: Room; source: TrialSource }): JSX.Element {
  const words = editorText().trial;
  const isRunning = room.lobby.phase === "playing";
  return (
    <div class="transport">
      <Control label={words.restart} code="KeyR" act={() => room.command({ type: "start" })}>
        <Glyph name="anticlockwise" />
      </Control>
      <Control label={words.rewind} code="KeyB" repeats act={() => source.rewindTo(source.tick - REWIND_TICKS)}>
        <FrameGlyph name="rewind" />
      </Control>
      <Control label={words.stepBack} code="Comma" repeats act={() => source.rewindTo(source.take.earlierStepTick)}>
        <FrameGlyph name="stepBack" />
      </Control>
      <Control
        label={isRunning ? text.room.pause : text.room.resume}
        code="KeyP"
        act={() => room.command({ type: source.isPaused ? "resume" : "pause" })}
      >
        <Glyph name={isRunning ? "pause" : "play"} />
      </Control>
      <Control label={words.stepOn} code="Period" repeats act={() => source.step(0, 0)}>
        <FrameGlyph name="stepOn" />
      </Control>
    </div>
  );
}

interface ControlProps {
  label: string;
  code: string;
  repeats?: boolean;
  act: () => void;
  children: ComponentChildren;
}

function Control({ label, code, repeats, act, children }: ControlProps): JSX.Element {
  useHotkey(code, act, { repeats });
  return (
    <button type="button" title={label} onClick={act}>
      {children}
      <span class="wide-only">{label}</span>
      <HotkeyHint code={code} />
    </button>
  );
}
