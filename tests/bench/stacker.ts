// A stand-in for a person in the well. It sees only its own screen, and has only keys.

import { WellButton } from "#shared/games/well/controls.ts";
import { isFalling } from "#shared/games/well/falling.ts";
import { chooseButton } from "#shared/games/well/teammate/teammate.ts";
import { PIECES_LOCKED, TURN, X } from "#shared/games/well/variables.ts";

const SIDEWAYS = WellButton.left | WellButton.right;
/** A key that has shown nothing by now is taken to have failed. */
export const PATIENCE_MS = 600;

export function poseOf({ vars }, seat) {
  return { piece: vars[PIECES_LOCKED + seat], x: vars[X + seat], turn: vars[TURN + seat] };
}

export function isSamePose(a, b) {
  return a.piece === b.piece && a.x === b.x && a.turn === b.turn;
}

/**
 * It aims as a computer teammate does among people, and waits to see what a key did before the next. It holds a
 * piece's first sideways key until the piece is where it wants it, and taps the rest.
 */
export class Stacker {
  /** Called as a key goes down. */
  onPress = () => {};
  busyUntilMs = 0;
  patientUntilMs = 0;
  /** The button that is held, and the last piece that had one. */
  held = 0;
  heldForPiece = -1;

  constructor(player) {
    this.player = player;
    this.pose = poseOf(player.state, player.seat);
  }

  /** Call after each drawn frame. */
  look() {
    const { state, seat, time, controls } = this.player;
    const [before, pose] = [this.pose, poseOf(state, seat)];
    const hasMoved = !isSamePose(before, pose);
    const choose = () => (isFalling(state, seat) ? chooseButton(state, seat, []) : 0);
    this.pose = pose;
    if (pose.piece > before.piece) this.busyUntilMs = time.nowMs + time.random(250, 450);
    if (hasMoved) this.patientUntilMs = this.held ? time.nowMs + PATIENCE_MS : 0;
    if (this.held && (time.nowMs >= this.patientUntilMs || (hasMoved && choose() !== this.held))) {
      controls.release("held");
      [this.held, this.patientUntilMs] = [0, 0];
      this.busyUntilMs = Math.max(this.busyUntilMs, time.nowMs + time.random(130, 220));
    }
    if (time.nowMs >= Math.max(this.busyUntilMs, this.patientUntilMs)) this.press(choose());
  }

  press(button) {
    const { time, controls } = this.player;
    this.busyUntilMs = time.nowMs + time.random(130, 220);
    if (!button) return;
    if (button !== WellButton.softDrop) this.patientUntilMs = time.nowMs + PATIENCE_MS;
    this.onPress(button);
    if (button & SIDEWAYS && this.heldForPiece !== this.pose.piece) {
      [this.held, this.heldForPiece] = [button, this.pose.piece];
      controls.press("held", button);
    } else {
      controls.press("tap", button);
      time.after(time.random(30, 90), () => controls.release("tap"));
    }
  }
}
