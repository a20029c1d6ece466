import { ALL_BUTTONS, Button } from "#shared/core/input.ts";
import { type ControlScheme, PLAIN_CROSS } from "../../input/scheme.ts";
import { text } from "../../text.ts";

const [CLOCKWISE, ANTICLOCKWISE, SOFT_DROP, HARD_DROP] = ["up", "secondary", "down", "action"] as const;

export const wellControls: ControlScheme = {
  buttons: ALL_BUTTONS,
  // A piece that is rotated or lowered keeps sliding.
  rivals: Button.left | Button.right,
  extraKeys: {
    alone: { KeyQ: ANTICLOCKWISE, KeyE: CLOCKWISE, KeyZ: ANTICLOCKWISE, KeyX: CLOCKWISE },
    shared: [
      { KeyQ: ANTICLOCKWISE, KeyE: CLOCKWISE },
      { KeyN: ANTICLOCKWISE, KeyM: CLOCKWISE },
    ],
  },
  isRapid: true,
  gamepad: {
    controls: {
      A: CLOCKWISE,
      B: ANTICLOCKWISE,
      X: ANTICLOCKWISE,
      RB: HARD_DROP,
      RT: HARD_DROP,
      ...PLAIN_CROSS,
      up: HARD_DROP,
    },
    stick: Button.left | Button.right | Button.down,
    uprightWeight: 0.65,
  },
  touch: {
    kind: "keypad",
    // The hard drop cannot be taken back, so it is away from the thumb that slides.
    blocks: [
      {
        rows: [
          ["left", "right"],
          [SOFT_DROP, SOFT_DROP],
        ],
        slides: true,
      },
      {
        rows: [
          [ANTICLOCKWISE, CLOCKWISE],
          [HARD_DROP, HARD_DROP],
        ],
      },
    ],
    glyphs: {
      left: "left",
      right: "right",
      [SOFT_DROP]: "down",
      [HARD_DROP]: "drop",
      [CLOCKWISE]: "clockwise",
      [ANTICLOCKWISE]: "anticlockwise",
    },
  },
  words() {
    const { names, move, clockwise, anticlockwise, softDrop, hardDrop, touch } = text.controls.well;
    return {
      names,
      hints: [
        { buttons: ["left", "right"], says: move },
        { buttons: [CLOCKWISE], says: clockwise },
        { buttons: [ANTICLOCKWISE], says: anticlockwise },
        { buttons: [SOFT_DROP], says: softDrop },
        { buttons: [HARD_DROP], says: hardDrop },
      ],
      touchHint: touch,
    };
  },
};
