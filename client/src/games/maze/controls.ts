import { DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { type ControlScheme, DIRECTIONS, PLAIN_CROSS } from "../../input/scheme.ts";
import { text } from "../../text.ts";

export const mazeControls: ControlScheme = {
  buttons: DIRECTION_BUTTONS,
  rivals: DIRECTION_BUTTONS,
  gamepad: { controls: PLAIN_CROSS, stick: DIRECTION_BUTTONS },
  touch: { kind: "pad", buttons: [], swipes: true },
  words() {
    const { steer, touch } = text.controls.maze;
    return { names: {}, hints: [{ buttons: DIRECTIONS, says: steer }], touchHint: touch };
  },
};
