import { ALL_BUTTONS, type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import type { ButtonRules } from "./scheme.ts";

const ONE_WAY_AT_A_TIME: ButtonRules = { buttons: ALL_BUTTONS, rivals: DIRECTION_BUTTONS };

/** Gathers keys and fingers into one player's buttons. */
export class Controls {
  /** The button under each key or finger that is down, oldest first. */
  private readonly down = new Map<string, number>();

  constructor(
    private readonly onChange: (buttons: Buttons) => void,
    private readonly rules = ONE_WAY_AT_A_TIME,
  ) {}

  press(holder: string, button: number): void {
    if (!(button & this.rules.buttons) || this.down.get(holder) === button) return;
    this.down.delete(holder);
    this.down.set(holder, button);
    this.onChange({ held: this.held(), pressed: button });
  }

  release(holder: string): void {
    if (this.down.delete(holder)) this.onChange({ held: this.held(), pressed: 0 });
  }

  /** Lets go of every holder whose name starts with `kind`. */
  releaseEach(kind: string): void {
    for (const holder of this.holders) if (holder.startsWith(kind)) this.release(holder);
  }

  releaseAll(): void {
    if (this.down.size === 0) return;
    this.down.clear();
    this.onChange({ held: 0, pressed: 0 });
  }

  protected get holders(): string[] {
    return [...this.down.keys()];
  }

  private held(): number {
    const { rivals } = this.rules;
    let held = 0;
    for (const button of this.down.values()) {
      held = (button & rivals ? held & ~rivals : held) | button;
    }
    return held;
  }
}
