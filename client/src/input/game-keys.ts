// Which key does what in one game: the settings' keys, and the extra ones that the game offers.

import { Button } from "#shared/core/input.ts";
import { type Action, type Binding, bindingOf, type KeySets } from "./key-sets.ts";
import type { ExtraKeys } from "./scheme.ts";

export class GameKeys {
  private readonly extras = new Map<string, Binding>();

  constructor(
    private readonly sets: KeySets,
    offer: ExtraKeys | undefined,
    isShared: boolean,
  ) {
    const offered = offer ? (isShared ? offer.shared : [offer.alone]) : [];
    for (const [rank, buttons] of offered.entries()) {
      for (const [code, action] of Object.entries(buttons)) {
        const bound = bindingOf(sets, code);
        // Someone alone has two keys for each signal, and can spare one.
        const canSpare = bound && !isShared && !(bound.action in Button) && this.boundTo(bound.action).length > 1;
        if (action && (!bound || canSpare)) this.extras.set(code, { rank, action });
      }
    }
  }

  bindingOf(code: string): Binding | undefined {
    return this.extras.get(code) ?? bindingOf(this.sets, code);
  }

  /** The settings' keys that still do this. Without a `rank`, those of both sets. */
  boundTo(action: Action, rank?: number): string[] {
    const sets = rank === undefined ? this.sets : [this.sets[rank]];
    return sets.map((set) => set[action]).filter((code) => !this.extras.has(code));
  }

  extrasFor(action: Action, rank = 0): string[] {
    return [...this.extras].filter(([, extra]) => extra.action === action && extra.rank === rank).map(([code]) => code);
  }
}
