// What has just happened to a digger and left no trace in the state, so that the banner can speak of it.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { directionIn } from "#shared/core/direction.ts";
import { type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { EMPTY, has, Trait } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { neighbour } from "#shared/games/cave/grid.ts";
import { canUnlock } from "#shared/games/cave/keys.ts";
import { POSITION, STATUS, Status } from "#shared/games/cave/variables.ts";
import type { Watcher } from "#shared/net/watcher.ts";
import { READING_TICKS } from "../../screens/room/play/banner-line.ts";
import type { Room } from "../../screens/room/room.ts";
import type { RoomSource } from "../../sources/source.ts";

/** It starts afresh with each round. */
export function useLately({ source, state }: Room): Lately {
  const lately = useMemo(() => new Lately(source), [source, state]);
  useLayoutEffect(() => source.watchers.add(lately), [source, lately]);
  return lately;
}

export class Lately implements Watcher {
  private readonly rescuedTicks = new Map<number, number>();
  private readonly obstacles = new Map<number, { readonly at: number; readonly tick: number }>();
  private readonly heldButtons = new Map<number, number>();

  constructor(private readonly source: Pick<RoomSource, "state" | "tick">) {}

  onEvent(kind: number, at: number, seat: number): void {
    const { tick } = this.source;
    if (kind === CaveEvent.rescued) this.rescuedTicks.set(seat, tick);
    if (kind === CaveEvent.strained) this.obstacles.set(seat, { at, tick });
  }

  onButtons(seat: number, { held, pressed }: Buttons): void {
    this.heldButtons.set(seat, held);
    this.noteLock(seat, pressed);
  }

  onTick(): void {
    for (const [seat, held] of this.heldButtons) this.noteLock(seat, held);
  }

  wasRescued(seat: number): boolean {
    return this.isRecent(this.rescuedTicks.get(seat));
  }

  /** What is now in the cell that the digger could not get past, else EMPTY. */
  obstacleOf(seat: number): number {
    const { state } = this.source;
    const obstacle = this.obstacles.get(seat);
    return state && obstacle && this.isRecent(obstacle.tick) ? state.cells[obstacle.at] : EMPTY;
  }

  private isRecent(tick = -Infinity): boolean {
    return this.source.tick < tick + READING_TICKS;
  }

  /** To the rules a lock without its key is a wall, so no event tells of it. */
  private noteLock(seat: number, buttons: number): void {
    const { state, tick } = this.source;
    if (!state || !(buttons & DIRECTION_BUTTONS) || state.vars[STATUS + seat] !== Status.alive) return;
    const at = neighbour(state, state.vars[POSITION + seat], directionIn(buttons & DIRECTION_BUTTONS));
    const cell = state.cells[at];
    if (has(cell, Trait.lock) && !canUnlock(state, seat, cell)) this.obstacles.set(seat, { at, tick });
  }
}
