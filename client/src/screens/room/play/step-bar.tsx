import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useHotkey } from "../../../input/hotkey.ts";
import { text } from "../../../text.ts";
import { HotkeyHint } from "../../parts/hotkey-hint.tsx";
import { CommandButton } from "../command-button.tsx";
import type { Room } from "../room.ts";

/** The pause of practice. It leaves the game in view, to be played one step at a time. */
export function StepBar({ room }: { room: Room }): JSX.Element {
  const { step } = room.source;
  const line = room.kit.useLine(room);
  const wait = (): void => step?.(0, 0);
  useHotkey("Period", wait, { repeats: true });
  useLayoutEffect(() => stepAtEachMove(room), [room.source]);
  return (
    <div class="banner step-bar">
      <p>
        <span role="status">{line?.text ?? text.room.stepping}</span>
        <button type="button" onClick={wait}>
          {text.room.step}
          <HotkeyHint code="Period" />
        </button>
        <CommandButton room={room} type="resume" label={text.room.resume} hotkey="KeyP" />
        <CommandButton room={room} type="start" label={text.room.retry} hotkey="KeyR" />
      </p>
    </div>
  );
}

export function stepAtEachMove({ source, kit }: Room): () => void {
  const { modifiers = 0 } = kit.controls;
  return source.watchers.add({
    onButtons(seat, { held, pressed }): void {
      const rank = source.own.findIndex((player) => player.seat === seat);
      if (rank >= 0 && pressed & ~modifiers) source.step?.(rank, pressed | (held & modifiers));
    },
  });
}
