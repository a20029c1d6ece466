import type { JSX } from "preact";
import { EMOTES, PINGS, type Signal } from "#shared/net/signals.ts";
import { type Device, deviceInUse } from "../../input/device.ts";
import { hasGamepad } from "../../input/gamepads.ts";
import { labelOf } from "../../input/key-labels.ts";
import type { Action, KeySets } from "../../input/key-sets.ts";
import { settings } from "../../settings.ts";
import { text } from "../../text.ts";
import { SignalIcon } from "./signal-icon.tsx";

/** What the controls in use do. With a `rank`, only that player's keys. */
export function ControlHints({ rank, device = deviceInUse() }: { rank?: number; device?: Device }): JSX.Element {
  const { controls } = text;
  if (device === "touch") return <span class="hints">{controls.touch}</span>;
  const { keys } = settings();
  const sets = rank === undefined ? keys : [keys[rank]];
  const keysFor = (set: KeySets[number], ...actions: Action[]): string[] => actions.map((each) => labelOf(set[each]));
  const [moves, grab, giveUp, pings, emotes] =
    device === "gamepad"
      ? [[[controls.stick], [controls.cross]], ["A"], ["Y"], ["LB"], ["LT"]]
      : [
          sets.map((set) => keysFor(set, "up", "left", "down", "right")),
          keysFor(sets[0], "action"),
          keysFor(sets[0], "secondary"),
          keysFor(sets[0], ...PINGS),
          keysFor(sets[0], ...EMOTES),
        ];
  return (
    <span class="hints">
      <span>
        {moves.map((labels, index) => [index > 0 && ` ${controls.or} `, <Keys key={labels[0]} labels={labels} />])}{" "}
        {controls.dig}
      </span>
      <span>
        <Keys labels={grab} /> {controls.grab}
      </span>
      <span>
        <Keys labels={giveUp} /> {controls.giveUp}
      </span>
      <span>
        <SignalKeys labels={pings} kinds={PINGS} /> {controls.ping}
      </span>
      <span class="emote-hint">
        <SignalKeys labels={emotes} kinds={EMOTES} /> {controls.emote}
      </span>
    </span>
  );
}

/** For one of two players at this screen. */
export function PlayerHints({ rank }: { rank: number }): JSX.Element {
  return <ControlHints rank={rank} device={hasGamepad(rank) ? "gamepad" : "keyboard"} />;
}

/** Each key with its signal's picture, unless one button leads to them all. */
function SignalKeys({ labels, kinds }: { labels: readonly string[]; kinds: readonly Signal["kind"][] }): JSX.Element {
  if (labels.length < kinds.length) return <Keys labels={labels} />;
  return (
    <>
      {kinds.map((kind, index) => [
        <kbd key={labels[index]}>{labels[index]}</kbd>,
        <SignalIcon key={kind} kind={kind} />,
      ])}
    </>
  );
}

function Keys({ labels }: { labels: readonly string[] }): JSX.Element {
  return (
    <>
      {labels.map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </>
  );
}
