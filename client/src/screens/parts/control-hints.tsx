import type { ComponentChildren, JSX } from "preact";
import { EMOTES, PINGS, type Signal } from "#shared/net/signals.ts";
import { type Device, deviceInUse } from "../../input/device.ts";
import { GameKeys } from "../../input/game-keys.ts";
import { hasGamepad } from "../../input/gamepads.ts";
import { gamepadGroups, type KeyGroups, keyboardGroups } from "../../input/hint-keys.ts";
import { labelOf } from "../../input/key-labels.ts";
import type { ControlScheme } from "../../input/scheme.ts";
import { settings } from "../../settings.ts";
import { text } from "../../text.ts";
import { SignalIcon } from "./signal-icon.tsx";

interface HintsProps {
  controls: ControlScheme;
  /** For one of two players at this screen. */
  rank?: number;
  device?: Device;
  /** One hint under another, to stand beside the picture. */
  isColumn?: boolean;
}

/** What the controls in use do. */
export function ControlHints({ controls, rank, device = deviceInUse(), isColumn }: HintsProps): JSX.Element {
  const { hints, touchHint } = controls.words();
  if (device === "touch") return <span class="hints">{touchHint}</span>;
  const keys = new GameKeys(settings().keys, controls.extraKeys, rank !== undefined);
  const isPad = device === "gamepad";
  return (
    <span class={isColumn ? "hints hint-column" : "hints"}>
      {hints.map(({ buttons, says }) => (
        <Hint key={says} says={says}>
          <Keys groups={isPad ? gamepadGroups(controls.gamepad, buttons) : keyboardGroups(keys, buttons, rank)} />
        </Hint>
      ))}
      <Hint says={text.controls.ping}>
        {isPad ? <Keys groups={[["LB"]]} /> : <SignalKeys keys={keys} kinds={PINGS} rank={rank} />}
      </Hint>
      <Hint says={text.controls.emote} class="emote-hint">
        {isPad ? <Keys groups={[["LT"]]} /> : <SignalKeys keys={keys} kinds={EMOTES} rank={rank} />}
      </Hint>
    </span>
  );
}

/** For one of two players at this screen, who may each have another device. */
export function PlayerHints(props: Omit<HintsProps, "device"> & { rank: number }): JSX.Element {
  return <ControlHints {...props} device={hasGamepad(props.rank) ? "gamepad" : "keyboard"} />;
}

function Hint(props: { says: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <span class={props.class}>
      <span class="hint-keys">{props.children}</span> {props.says}
    </span>
  );
}

interface SignalKeysProps {
  keys: GameKeys;
  kinds: readonly Signal["kind"][];
  rank: number | undefined;
}

/** Each key with its signal's picture. Where the game has taken some of the first set, the second is shown. */
function SignalKeys({ keys, kinds, rank }: SignalKeysProps): JSX.Element {
  const codes = kinds.map((kind) => keys.boundTo(kind, rank));
  const isWhole = codes.every((each) => each.length > 1);
  return (
    <>
      {kinds.map((kind, index) => (
        <span key={kind} class="signal-key">
          <kbd>{labelOf(codes[index][isWhole ? 0 : codes[index].length - 1])}</kbd>
          <SignalIcon kind={kind} />
        </span>
      ))}
    </>
  );
}

function Keys({ groups }: { groups: KeyGroups }): JSX.Element {
  return (
    <>
      {groups.map((labels, index) => [
        index > 0 && ` ${text.controls.or} `,
        labels.map((label) => <kbd key={label}>{label}</kbd>),
      ])}
    </>
  );
}
