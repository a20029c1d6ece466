import { cave } from "#shared/games/cave/cave.ts";
import { CaveTeammate } from "#shared/games/cave/teammate/teammate.ts";
import type { LocalMatch } from "#shared/net/local-match.ts";

/** Computer teammates in a match that runs in this browser. Whoever adds one has taken its seat in the match. */
export class PracticeBots {
  private teammates: readonly CaveTeammate[] = [];

  constructor(private readonly match: LocalMatch) {
    match.watchers.add({
      onButtons: (seat, buttons) => {
        for (const teammate of this.teammates) teammate.seeButtons(seat, buttons);
      },
      onSignal: (from, signal) => {
        if (signal.type !== "ping") return;
        for (const teammate of this.teammates) teammate.hear(match.rounds.match.state, this.seats, from, signal);
      },
    });
  }

  add(seat: number): void {
    this.teammates = [...this.teammates, new CaveTeammate(seat)];
  }

  remove(seat: number): void {
    this.teammates = this.teammates.filter((teammate) => teammate.seat !== seat);
  }

  /** Call after each update of the match. */
  update(nowMs: number): void {
    const { match } = this;
    if (match.rounds.phase !== "playing" || match.rounds.match.game.id !== cave.id) return;
    for (const teammate of this.teammates) {
      const turn = teammate.play(match.rounds.match.state, this.seats);
      if (turn) match.press(teammate.seat, turn.buttons, nowMs);
      if (turn?.remark) match.signal(teammate.seat, turn.remark, nowMs);
    }
  }

  private get seats(): number[] {
    return this.teammates.map(({ seat }) => seat);
  }
}
