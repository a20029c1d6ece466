import { ALL_BUTTONS, Button, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { type ControlScheme, DIRECTIONS, PLAIN_CROSS } from "../../input/scheme.ts";
import { text } from "../../text.ts";

export const caveControls: ControlScheme = {
  buttons: ALL_BUTTONS,
  rivals: DIRECTION_BUTTONS,
  modifiers: Button.action,
  gamepad: {
    controls: { ...PLAIN_CROSS, A: "action", X: "action", RB: "action", RT: "action", Y: "secondary" },
    stick: DIRECTION_BUTTONS,
  },
  touch: { kind: "pad", buttons: ["secondary", "action"] },
  words() {
    const { names, holdToGiveUp, dig, grab, giveUp, touch } = text.controls.cave;
    return {
      names,
      touchLabels: { secondary: holdToGiveUp },
      hints: [
        { buttons: DIRECTIONS, says: dig },
        { buttons: ["action"], says: grab },
        { buttons: ["secondary"], says: giveUp },
      ],
      touchHint: touch,
    };
  },
};
