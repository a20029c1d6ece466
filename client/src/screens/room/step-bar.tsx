import type { JSX } from "preact";
import { useHotkey } from "../../input/hotkey.ts";
import { ownLine } from "./banner.tsx";
import { CommandButton } from "./command-button.tsx";
import type { Room } from "./room.ts";

/** The pause of practice. It leaves the cave in view, to be played one step at a time. */
export function StepBar({ room }: { room: Room }): JSX.Element {
  useHotkey("Period", () => room.step?.(), { repeats: true });
  return (
    <div class="banner step-bar">
      <p>
        <span role="status">Paused. {ownLine(room)?.text ?? "A direction plays one step."}</span>
        <button type="button" aria-keyshortcuts="." onClick={room.step}>
          Step
          <span class="hotkey" aria-hidden="true" data-key="." />
        </button>
        <CommandButton room={room} command={{ type: "resume" }} label="Resume" hotkey="KeyP" />
        <CommandButton room={room} command={{ type: "start" }} label="Retry" hotkey="KeyR" />
        <CommandButton room={room} command={{ type: "pick", level: room.lobby.level }} label="Caves" />
      </p>
    </div>
  );
}
