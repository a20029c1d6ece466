import type { JSX } from "preact";
import { useHotkey } from "../../input/hotkey.ts";
import { text } from "../../text.ts";
import { HotkeyHint } from "../parts/hotkey-hint.tsx";
import type { Room } from "./room.ts";

/** For a player on the bench: why they are there, and the way back. */
export function SitDown({ room: { source, lobby } }: { room: Room }): JSX.Element | null {
  const sitDown = (): void => source.command(0, { type: "sitDown" });
  useHotkey(source.benched && "Space", sitDown);
  if (!source.benched) return null;
  const why = source.benched.wasIdle ? text.bench.wasIdle : text.room.youWatch;
  return (
    <div class="sit-down">
      <p>{lobby.isFull ? text.bench.noSeat : why}</p>
      <button type="button" class="primary" disabled={lobby.isFull} onClick={sitDown}>
        {lobby.freeSeats > 0 || lobby.isFull ? text.bench.sitDown : text.line.join}
        <HotkeyHint code="Space" />
      </button>
    </div>
  );
}
