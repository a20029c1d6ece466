import type { JSX } from "preact";
import type { RoundCommand } from "#shared/net/protocol.ts";
import { useHotkey } from "../../input/hotkey.ts";
import { text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { HotkeyHint } from "../parts/hotkey-hint.tsx";
import type { Room } from "./room.ts";

interface CommandButtonProps {
  room: Room;
  type: Exclude<RoundCommand["type"], "pick" | "houseRules">;
  label: string;
  /** A physical key that does the same. The button on Space is the main one of its panel. */
  hotkey?: "Space" | "KeyP" | "KeyR";
}

/** One of the leader's buttons. The other players get only the one to start again, as a vote. */
export function CommandButton({ room, type, label, hotkey }: CommandButtonProps): JSX.Element | null {
  const isRetry = type === "start" && room.lobby.phase !== "lobby";
  const isVote = isRetry && !room.weLead && room.own.length > 0;
  const isMain = hotkey === "Space" && !(isVote && room.retryVotes.hasOurs);
  const send = (): void => (isRetry ? room.retry() : room.command({ type }));
  const isInVain = room.isClosing && (type === "start" || type === "next");
  useHotkey(isInVain ? undefined : hotkey, send);
  if (isInVain || (!room.weLead && !isVote)) return null;
  return (
    <button
      type="button"
      class={isMain ? "primary" : undefined}
      aria-pressed={isVote ? room.retryVotes.hasOurs : undefined}
      onClick={send}
    >
      {isRetry ? retryLabel(room, label) : label}
      {hotkey && <HotkeyHint code={hotkey} />}
    </button>
  );
}

/** With the count, for a voter and once anyone has voted. */
export function retryLabel({ weLead, words, lobby, retryVotes: { voters, needed } }: Room, label: string): string {
  if (!weLead) return `${lobby.phase === "ended" ? words.voteAgain : text.room.voteToRetry} ${voters.length}/${needed}`;
  return voters.length > 0 ? text.room.withVotes(label, voters.length) : label;
}

interface PickLevelProps {
  room: Room;
  isMain?: boolean;
  onClick: () => void;
}

export function PickLevelButton({ room, isMain, onClick }: PickLevelProps): JSX.Element | null {
  const mayPick = room.weLead && !room.isClosing;
  useHotkey(isMain && mayPick ? "Space" : undefined, onClick);
  if (!mayPick) return null;
  return (
    <button type="button" class={isMain ? "primary" : undefined} onClick={onClick}>
      <Glyph name="levels" />
      {room.words.pick}
      {isMain && <HotkeyHint code="Space" />}
    </button>
  );
}
