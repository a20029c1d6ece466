import type { JSX } from "preact";
import { useHotkey } from "../../../input/hotkey.ts";
import { text } from "../../../text.ts";
import { GlyphButton } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";
import { Roster } from "./roster.tsx";

export function Hud({ room, onOpenMenu }: { room: Room; onOpenMenu: () => void }): JSX.Element {
  const canPause = room.weLead && room.lobby.phase === "playing";
  const pause = (): void => room.command({ type: "pause" });
  useHotkey(canPause ? "KeyP" : undefined, pause);
  return (
    <header class="hud">
      <dl class="stats">
        <room.kit.Stats room={room} />
      </dl>
      <Roster room={room} />
      <div class="hud-buttons">
        {room.weLead && <GlyphButton glyph="pause" label={text.room.pause} disabled={!canPause} onClick={pause} />}
        <GlyphButton glyph="menu" label={text.room.menu} data-opens-menu onClick={onOpenMenu} />
      </div>
    </header>
  );
}
