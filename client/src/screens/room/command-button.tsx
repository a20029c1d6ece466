import type { JSX } from "preact";
import type { RoundCommand } from "#shared/net/protocol.ts";
import { isFreeKey, useHotkey } from "../../input/hotkey.ts";
import { labelOf } from "../../input/key-labels.ts";
import { isolated, text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import type { Room } from "./room.ts";

interface CommandButtonProps {
  room: Room;
  type: Exclude<RoundCommand["type"], "pick" | "houseRules">;
  label: string;
  /** A physical key that does the same. The button on Space is the main one of its panel. */
  hotkey?: "Space" | "KeyP" | "KeyR";
}

/** One of the leader's buttons. Nobody else sees it. */
export function CommandButton({ room, type, label, hotkey }: CommandButtonProps): JSX.Element | null {
  const send = (): void => room.command({ type });
  useHotkey(hotkey, send);
  if (!room.weLead) return null;
  return (
    <button type="button" class={hotkey === "Space" ? "primary" : undefined} onClick={send}>
      {label}
      {hotkey && <HotkeyHint code={hotkey} />}
    </button>
  );
}

export function HotkeyHint({ code }: { code: string }): JSX.Element | null {
  return isFreeKey(code) ? <span class="hotkey" aria-hidden="true" data-key={labelOf(code)} /> : null;
}

export function PickCaveButton({ room, onClick }: { room: Room; onClick: () => void }): JSX.Element | null {
  if (!room.weLead) return null;
  return (
    <button type="button" onClick={onClick}>
      <Glyph name="caves" />
      {text.caves.pick}
    </button>
  );
}

/** What everyone but the leader sees in place of the leader's buttons. */
export function WaitingForLeader({ room, to }: { room: Room; to: "start" | "resume" | "goOn" }): JSX.Element | null {
  if (room.weLead) return null;
  return (
    <p class="waiting" role="status">
      {room.leader ? text.room.waitingTo[to](isolated(room.leader.name)) : text.room.noLeader}
    </p>
  );
}
