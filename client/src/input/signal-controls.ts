// One player's controls, with signals: a ping goes when its key comes up, and until then the directions aim it.

import { DX, DY, directionIn } from "#shared/core/direction.ts";
import { type Buttons, DIRECTION_BUTTONS } from "#shared/core/input.ts";
import { EMOTES, type Emote, PINGS, type Ping, type Signal } from "#shared/net/signals.ts";
import type { Point } from "../views/geometry.ts";
import { Controls } from "./controls.ts";
import type { ButtonRules } from "./scheme.ts";

const FIRST_REPEAT_MS = 220;
const REPEAT_MS = 60;

/** The player, as its controls see it. */
export interface Sender {
  press(buttons: Buttons): void;
  ping(kind: Ping["kind"], cell: Point): void;
  emote(kind: Emote["kind"]): void;
  /** Its digger's, or its ghost's. */
  ownCell(): Point;
  canMark(cell: Point): boolean;
}

interface Aim {
  /** The key or button whose release sends it. */
  readonly holder: string;
  readonly kind: Ping["kind"];
  /** Until it is steered it stays with the digger, who walks on. */
  cell?: Point;
  steering?: { readonly holder: string; readonly direction: number; repeatAtMs?: number };
}

export class SignalControls<S extends Sender = Sender> extends Controls {
  /** What a gamepad's face buttons would send now. */
  padOffer: Signal["type"] | undefined;
  private pending: Aim | undefined;
  /** Directions that are down for an aim. They move no digger until they are pressed anew. */
  private readonly spent = new Set<string>();

  constructor(
    readonly sender: S,
    rules?: ButtonRules,
  ) {
    super((buttons) => sender.press(buttons), rules);
  }

  /** The ping that letting go would send. */
  get aimed(): { readonly kind: Ping["kind"]; readonly cell: Point } | undefined {
    return this.pending && { kind: this.pending.kind, cell: this.pending.cell ?? this.sender.ownCell() };
  }

  aim(holder: string, kind: Ping["kind"]): void {
    this.pending = { ...this.pending, holder, kind };
  }

  /** Sends what is being aimed now, as this kind. */
  ping(kind: Ping["kind"]): void {
    const { aimed } = this;
    this.pending = undefined;
    if (aimed) this.sender.ping(kind, aimed.cell);
  }

  /** Call on every frame, for a held direction to carry the aim on. */
  update(nowMs: number): void {
    const steering = this.pending?.steering;
    if (!steering) return;
    steering.repeatAtMs ??= nowMs + FIRST_REPEAT_MS;
    if (nowMs < steering.repeatAtMs) return;
    steering.repeatAtMs = nowMs + REPEAT_MS;
    this.moveAim(steering.direction);
  }

  override press(holder: string, button: number): void {
    if (this.spent.has(holder)) return;
    if (!this.pending || !(button & DIRECTION_BUTTONS) || this.holders.includes(holder)) {
      super.press(holder, button);
      return;
    }
    for (const each of [...this.holders, holder]) this.spent.add(each);
    super.releaseAll();
    const direction = directionIn(button);
    this.pending.steering = { holder, direction };
    this.moveAim(direction);
  }

  override release(holder: string): void {
    this.spent.delete(holder);
    if (this.pending?.steering?.holder === holder) this.pending.steering = undefined;
    if (this.pending?.holder === holder) this.ping(this.pending.kind);
    super.release(holder);
  }

  /** Nothing is sent: the player has not let go, but has lost the controls. */
  override releaseAll(): void {
    this.pending = undefined;
    this.padOffer = undefined;
    this.spent.clear();
    super.releaseAll();
  }

  private moveAim(direction: number): void {
    if (!this.pending) return;
    const from = this.pending.cell ?? this.sender.ownCell();
    const to = { x: from.x + DX[direction], y: from.y + DY[direction] };
    this.pending.cell = this.sender.canMark(to) ? to : from;
  }
}

export function isPing(name: string): name is Ping["kind"] {
  return PINGS.includes(name as Ping["kind"]);
}

export function isEmote(name: string): name is Emote["kind"] {
  return EMOTES.includes(name as Emote["kind"]);
}
