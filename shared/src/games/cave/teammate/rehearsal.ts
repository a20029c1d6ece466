import { Events } from "../../../core/events.ts";
import { MAX_SEATS, Presence, packInput } from "../../../core/input.ts";
import { copyState, restoreState, type State } from "../../../core/state.ts";
import { cave } from "../cave.ts";
import { skipToNextStep, tapFor } from "../look-ahead.ts";
import { FRIENDLY_STUN, PRESENCE } from "../variables.ts";

/** The next few steps, played by the real engine on copies. Teammates stand still, and nothing kills them. */
export class Rehearsal {
  /** The first is the present, and each of the others is a step later. */
  private readonly states: readonly State[];
  /** Of the step that was played last. */
  readonly events: Events;
  private readonly inputs = new Int32Array(MAX_SEATS);

  constructor(
    private readonly state: State,
    private readonly seat: number,
    steps: number,
  ) {
    this.states = Array.from({ length: steps + 1 }, () => copyState(state));
    this.events = new Events(state);
  }

  begin(): void {
    const [present] = this.states;
    restoreState(present, this.state);
    // Under this rule the engine notes on each rock who set it off.
    present.vars[FRIENDLY_STUN] = 1;
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      const presence = present.vars[PRESENCE + seat];
      this.inputs[seat] = packInput(presence === Presence.here ? Presence.shielded : presence);
    }
  }

  /** Plays the step after `depth`, and gives its state. */
  play(depth: number, move: number): State {
    const next = this.states[depth + 1];
    restoreState(next, this.states[depth]);
    this.inputs[this.seat] = packInput(Presence.here, 0, tapFor(move));
    skipToNextStep(next);
    this.events.clear();
    cave.advance(next, this.inputs, this.events);
    return next;
  }
}
