import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { labelOf } from "../../input/key-labels.ts";
import { ACTIONS, type Binding, canBind, DEFAULT_KEYS, rebind } from "../../input/key-sets.ts";
import { changeSettings, settings } from "../../settings.ts";
import { text } from "../../text.ts";

export function KeyTable(): JSX.Element {
  const [problem, setProblem] = useState("");
  const { keys } = settings();
  return (
    <>
      <h3 class="label">{text.settings.keys}</h3>
      <p class={problem ? "bad" : "quiet"} role="status">
        {problem || text.settings.aboutKeys}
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
              <th scope="row">{text.controls.actions[action]}</th>
              {keys.map((_, rank) => (
                <td key={rank}>
                  <KeyButton binding={{ rank, action }} onProblem={setProblem} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        {text.settings.resetKeys}
      </button>
    </>
  );
}

/** Once it is pressed, it takes the next key. */
function KeyButton({ binding, onProblem }: { binding: Binding; onProblem: (problem: string) => void }): JSX.Element {
  const [isListening, setListening] = useState(false);
  const { keys } = settings();
  const stop = (): void => {
    setListening(false);
    onProblem("");
  };
  const listen = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // Safari gives a clicked button no focus.
    currentTarget.focus();
    setListening(true);
  };
  const take = (event: KeyboardEvent): void => {
    if (!isListening || event.code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    if (canBind(event.code)) changeSettings({ keys: rebind(keys, binding, event.code) });
    if (canBind(event.code) || event.code === "Escape") stop();
    else onProblem(text.settings.keyRefused);
  };
  const label = isListening ? text.settings.pressKey : labelOf(keys[binding.rank][binding.action]);
  return (
    <button
      type="button"
      aria-label={`${text.crew.player(binding.rank + 1)}, ${text.controls.actions[binding.action]}: ${label}`}
      aria-pressed={isListening}
      onClick={listen}
      onKeyDown={take}
      onBlur={stop}
    >
      {label}
    </button>
  );
}
