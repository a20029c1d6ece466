import type { Teammate } from "#shared/core/teammate.ts";
import { Teammates } from "#shared/games/teammates.ts";
import type { LocalMatch } from "#shared/net/local-match.ts";

/** Computer teammates in a match that runs in this browser. Whoever adds one has taken its seat in the match. */
export class PracticeBots {
  private readonly minds = new Teammates();

  constructor(
    private readonly match: LocalMatch,
    private readonly seats: () => readonly number[],
  ) {
    match.watchers.add({
      onButtons: (seat, buttons) => {
        for (const teammate of this.teammates) teammate.seeButtons?.(seat, buttons);
      },
      onSignal: (from, signal) => {
        if (signal.type !== "ping") return;
        for (const teammate of this.teammates) teammate.hear?.(match.rounds.match.state, seats(), from, signal);
      },
    });
  }

  /** Call after each update of the match. */
  update(nowMs: number): void {
    const { match } = this;
    if (match.rounds.phase !== "playing") return;
    for (const teammate of this.teammates) {
      const turn = teammate.play(match.rounds.match.state, this.seats());
      if (turn) match.press(teammate.seat, turn.buttons, nowMs);
      if (turn?.remark) match.signal(teammate.seat, turn.remark, nowMs);
    }
  }

  private get teammates(): Teammate[] {
    return this.seats().flatMap((seat) => this.minds.at(this.match.rounds.match.game.id, seat) ?? []);
  }
}
