// The buttons that every screen offers: help, sound, full screen and settings.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "../../games/ids.ts";
import type { ControlScheme } from "../../input/scheme.ts";
import { changeSettings, settings } from "../../settings.ts";
import { text } from "../../text.ts";
import { LateHowToPlay } from "../help/late-how-to-play.tsx";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Glyph, GlyphButton } from "./glyph.tsx";

export function Tools({ game, controls }: { game: GameId; controls?: ControlScheme }): JSX.Element {
  const [open, setOpen] = useState<"howTo" | "settings">();
  const close = (): void => setOpen(undefined);
  return (
    <div class="tools">
      <button type="button" class="how-to-button" onClick={() => setOpen("howTo")}>
        <Glyph name="help" />
        <span>{text.howTo.title}</span>
      </button>
      <SoundAndScreen />
      <GlyphButton glyph="settings" label={text.settings.title} onClick={() => setOpen("settings")} />
      {open === "howTo" && <LateHowToPlay game={game} onClose={close} />}
      {open === "settings" && <SettingsDialog controls={controls} onClose={close} />}
    </div>
  );
}

export function SoundAndScreen(): JSX.Element {
  const { isMuted } = settings();
  return (
    <>
      <GlyphButton
        glyph={isMuted ? "muted" : "sound"}
        label={text.settings.mute}
        aria-pressed={isMuted}
        onClick={() => changeSettings({ isMuted: !isMuted })}
      />
      {document.fullscreenEnabled && (
        <GlyphButton glyph="fullScreen" label={text.settings.fullScreen} onClick={toggleFullScreen} />
      )}
    </>
  );
}

/** A browser may refuse, as it does to a gamepad, and play is none the worse. */
function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.then(closeDialogs, () => {});
}

/** What went full screen last lies on top, so the page would hide the dialog that asked for it. */
function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) dialog.close();
}
