import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { labelOf } from "../../input/key-labels.ts";
import { ACTIONS, type Action, type Binding, bindingOf, canBind, DEFAULT_KEYS, rebind } from "../../input/key-sets.ts";
import type { ControlScheme } from "../../input/scheme.ts";
import { isEmote, isPing } from "../../input/signal-controls.ts";
import { changeSettings, settings } from "../../settings.ts";
import { text } from "../../text.ts";
import { ControlHints } from "../parts/control-hints.tsx";
import { SignalIcon } from "../parts/signal-icon.tsx";

/** With a game's `controls`, its buttons have the names that they have there. */
export function KeyTable({ controls }: { controls: ControlScheme | undefined }): JSX.Element {
  const [news, setNews] = useState("");
  const names = { ...text.controls.actions, ...controls?.words().names, ...text.signals.kinds };
  const { keys } = settings();
  return (
    <>
      <h3 class="label">{text.settings.keys}</h3>
      <p class={news ? "gem" : "quiet"} role="status">
        {news || text.settings.aboutKeys}
      </p>
      <table class="keys">
        <thead>
          <tr>
            <td />
            {keys.map((_, rank) => (
              <th key={rank} scope="col">
                {text.crew.player(rank + 1)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">
                {(isPing(action) || isEmote(action)) && <SignalIcon kind={action} />}
                {names[action]}
              </th>
              {keys.map((_, rank) => (
                <td key={rank}>
                  <KeyButton binding={{ rank, action }} names={names} onNews={setNews} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {!controls && <p class="quiet">{text.settings.aboutActions}</p>}
      {controls?.extraKeys && (
        <p class="quiet">
          {text.settings.aboutExtraKeys} <ControlHints controls={controls} device="keyboard" />
        </p>
      )}
      <p class="quiet">{text.signals.aboutAiming}</p>
      <button type="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        {text.settings.resetKeys}
      </button>
    </>
  );
}

interface KeyButtonProps {
  binding: Binding;
  names: Readonly<Record<Action, string>>;
  onNews: (news: string) => void;
}

/** Once it is pressed, it takes the next key. */
function KeyButton({ binding, names, onNews }: KeyButtonProps): JSX.Element {
  const [isListening, setListening] = useState(false);
  const { keys } = settings();
  const nameOf = ({ rank, action }: Binding): string =>
    text.settings.keyOwner(text.crew.player(rank + 1), names[action]);
  const stop = (): void => {
    setListening(false);
    onNews("");
  };
  const listen = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Safari gives a clicked button no focus.
    currentTarget.focus();
    setListening(true);
  };
  const bind = (code: string): void => {
    const [old, swapped] = [keys[binding.rank][binding.action], rebind(keys, binding, code)];
    const heir =
      old === code ? undefined : keys.some((set) => Object.values(set).includes(code)) && bindingOf(swapped, old);
    changeSettings({ keys: swapped });
    setListening(false);
    onNews(heir ? text.settings.keySwapped(nameOf(heir), labelOf(old)) : "");
  };
  const take = (event: KeyboardEvent): void => {
    if (!isListening || event.code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code === "Escape") stop();
    else if (canBind(event.code)) bind(event.code);
    else onNews(text.settings.keyRefused);
  };
  const label = isListening ? text.settings.pressKey : labelOf(keys[binding.rank][binding.action]);
  return (
    <button
      type="button"
      aria-label={`${nameOf(binding)}: ${label}`}
      aria-pressed={isListening}
      onClick={listen}
      onKeyDown={take}
      onBlur={stop}
    >
      {label}
    </button>
  );
}
