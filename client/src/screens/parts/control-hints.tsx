import type { JSX } from "preact";
import { type Device, deviceInUse } from "../../input/device.ts";
import { hasGamepad } from "../../input/gamepads.ts";
import { labelOf } from "../../input/key-labels.ts";
import type { Action, KeySets } from "../../input/key-sets.ts";
import { settings } from "../../settings.ts";
import { text } from "../../text.ts";

/** What the controls in use do. With a `rank`, only that player's keys. */
export function ControlHints({ rank, device = deviceInUse() }: { rank?: number; device?: Device }): JSX.Element {
  const { controls } = text;
  if (device === "touch") return <span class="hints">{controls.touch}</span>;
  const { keys } = settings();
  const sets = rank === undefined ? keys : [keys[rank]];
  const keysFor = (set: KeySets[number], ...actions: Action[]): string[] => actions.map((each) => labelOf(set[each]));
  const [moves, grab, giveUp] =
    device === "gamepad"
      ? [[[controls.stick], [controls.cross]], ["A"], ["Y"]]
      : [
          sets.map((set) => keysFor(set, "up", "left", "down", "right")),
          keysFor(sets[0], "action"),
          keysFor(sets[0], "secondary"),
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
    </span>
  );
}

/** For one of two players at this screen. */
export function PlayerHints({ rank }: { rank: number }): JSX.Element {
  return <ControlHints rank={rank} device={hasGamepad(rank) ? "gamepad" : "keyboard"} />;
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
