// Diggers who are lost with no explosion of their own, and how long a cave runs on without any.

import type { Events } from "../../core/events.ts";
import { MAX_SEATS } from "../../core/input.ts";
import type { State } from "../../core/state.ts";
import { OVER_THE_EDGE, putDown, recordDeath } from "./death.ts";
import { BLAST, cellOf, DIGGER, EMPTY, has, Trait, VOODOO } from "./elements.ts";
import { isScanned, put } from "./grid.ts";
import { firstWaitingSeat, NO_SEAT } from "./seats.ts";
import { shieldSaves } from "./shield.ts";
import { canAnyoneDig, hasJustLeft } from "./team.ts";
import * as Var from "./variables.ts";

/** Runs after the scan. Says whether the round is due to end, should nobody be left to dig. */
export function settleLosses(state: State, events: Events, steps: number): boolean {
  const { vars } = state;
  if (vars[Var.DIGGER_SEEN] || vars[Var.ENTRANCE_SEEN]) vars[Var.FIRST_UNSEEN_STEP] = 0;
  else vars[Var.FIRST_UNSEEN_STEP] ||= steps;
  const unseenSteps = vars[Var.FIRST_UNSEEN_STEP] === 0 ? 0 : steps - vars[Var.FIRST_UNSEEN_STEP] + 1;
  const hasLingered = vars[Var.STARTED] !== 0 && unseenSteps >= vars[Var.LINGER_STEPS];
  const isDoomed = vars[Var.DOOMED] !== 0;

  if (!vars[Var.HATCHED]) settleHatchling(state, events, hasLingered);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    if (vars[Var.STATUS + seat] === Var.Status.alive) {
      // Doom has blown up every digger but one who hatched in this very step.
      const isLost = isDoomed || !isScanned(state, vars[Var.POSITION + seat]);
      if (isLost && !shieldSaves(state, seat)) recordDeath(state, events, seat, isDoomed ? VOODOO : OVER_THE_EDGE);
    } else if (isDoomed && hasJustLeft(state, seat)) {
      putDown(state, seat, VOODOO);
    }
    if (vars[Var.STATUS + seat] === Var.Status.down) clearAway(state, seat);
  }
  vars[Var.DOOMED] = vars[Var.VOODOO_TOUCHED];
  return isDoomed || hasLingered;
}

/** Whatever befalls the entrance befalls the digger who would have hatched from it. */
function settleHatchling(state: State, events: Events, isNeverScanned: boolean): void {
  const { cells, vars } = state;
  const isDestroyed = !has(cells[vars[Var.START]], Trait.unhatched);
  if (!isDestroyed && !isNeverScanned && !vars[Var.DOOMED]) return;
  if (isDestroyed || isNeverScanned) vars[Var.HATCHED] = 1;
  const seat = firstWaitingSeat(state);
  if (seat === NO_SEAT || shieldSaves(state, seat)) return;
  recordDeath(state, events, seat, isDestroyed ? BLAST : isNeverScanned ? OVER_THE_EDGE : VOODOO);
}

/** A lost digger's cell stays as it is while nobody else can dig, as a lone one's does in the classic rules. */
function clearAway(state: State, seat: number): void {
  const at = state.vars[Var.POSITION + seat];
  if (state.cells[at] === cellOf(DIGGER, seat) && canAnyoneDig(state)) put(state, at, EMPTY);
}
