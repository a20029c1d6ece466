import type { JSX } from "preact";
import { isLanguage, LANGUAGE_NAMES } from "#shared/text/language.ts";
import { playCue } from "../../audio/cues.ts";
import { deviceInUse } from "../../input/device.ts";
import type { ControlScheme } from "../../input/scheme.ts";
import { changeSettings, settings, systemWantsCalm, wantsCalm } from "../../settings.ts";
import { text } from "../../text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { KeyTable } from "./key-table.tsx";

interface SettingsProps {
  /** Those of the game at hand, if there is one. */
  controls?: ControlScheme;
  onClose: () => void;
}

export function SettingsDialog({ controls, onClose }: SettingsProps): JSX.Element {
  const words = text.settings;
  const { isMuted, isCalm } = settings();
  const canOnlyInstall = !document.fullscreenEnabled && matchMedia("(display-mode: browser)").matches;
  return (
    <Dialog title={words.title} class="settings" onClose={onClose}>
      <h3 class="label">{words.sound}</h3>
      <Volume name="effectsVolume" />
      <Volume name="musicVolume" />
      <label class="setting">
        {words.mute}
        <input type="checkbox" checked={isMuted} onChange={() => changeSettings({ isMuted: !isMuted })} />
      </label>

      <h3 class="label">{words.display}</h3>
      <label class="setting">
        {words.calm}
        <input
          type="checkbox"
          checked={wantsCalm()}
          disabled={systemWantsCalm()}
          onChange={() => changeSettings({ isCalm: !isCalm })}
        />
      </label>
      <LanguageChoice />
      {canOnlyInstall && <p class="quiet">{words.install}</p>}

      {deviceInUse() !== "touch" && <KeyTable controls={controls} />}
    </Dialog>
  );
}

/** Whoever moves it wants to hear, so it also ends a mute. */
function Volume({ name }: { name: "effectsVolume" | "musicVolume" }): JSX.Element {
  return (
    <label class="setting">
      {text.settings[name]}
      <input
        type="range"
        step={5}
        value={Math.round(100 * settings()[name])}
        onInput={({ currentTarget }) => changeSettings({ [name]: currentTarget.valueAsNumber / 100, isMuted: false })}
        onChange={() => name === "effectsVolume" && playCue("sample")}
      />
    </label>
  );
}

function LanguageChoice(): JSX.Element {
  const choose = (tag: string): void => changeSettings({ language: isLanguage(tag) ? tag : undefined });
  return (
    <label class="setting">
      {text.settings.language}
      <select value={settings().language ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">{text.settings.browsersLanguage}</option>
        {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
