import type { JSX } from "preact";
import type { Command } from "#shared/net/protocol.ts";
import { useHotkey } from "../../input/hotkey.ts";
import type { Room } from "./room.ts";

interface CommandButtonProps {
  room: Room;
  command: Command;
  label: string;
  /** A physical key that does the same. The button on Space is the main one of its panel. */
  hotkey?: "Space" | "KeyP" | "KeyR";
}

/** One of the leader's buttons. Nobody else sees it. */
export function CommandButton({ room, command, label, hotkey }: CommandButtonProps): JSX.Element | null {
  const send = (): void => room.command(command);
  useHotkey(room.iLead ? hotkey : undefined, send);
  if (!room.iLead) return null;
  const keyName = hotkey?.replace("Key", "");
  return (
    <button type="button" class={hotkey === "Space" ? "primary" : undefined} aria-keyshortcuts={keyName} onClick={send}>
      {label}
      {keyName && <span class="hotkey" aria-hidden="true" data-key={keyName} />}
    </button>
  );
}

/** What everyone but the leader sees in place of the leader's buttons. */
export function WaitingForLeader({ room: { iLead, leader }, to }: { room: Room; to: string }): JSX.Element | null {
  if (iLead) return null;
  return (
    <p class="quiet waiting">
      {leader ? (
        <>
          Waiting for <bdi>{leader.name}</bdi> to {to}…
        </>
      ) : (
        "Waiting for a player to join…"
      )}
    </p>
  );
}
