import { columnOf, type State } from "#shared/core/state.ts";
import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { outcomeOf } from "#shared/games/well/goal.ts";
import { CLOCKWISE } from "#shared/games/well/moving.ts";
import { paceOf } from "#shared/games/well/pace.ts";
import { widthInUse } from "#shared/games/well/stack.ts";
import type { Style } from "../../audio/composer.ts";
import type { Sound } from "../../audio/mixer.ts";
import type { Hearing, Soundtrack } from "../../audio/round-sound.ts";
import { rowsIn } from "../../views/well/cleared.ts";
import { dangerOf } from "../../views/well/headroom.ts";
import { styleAt } from "./music-styles.ts";
import { SOUNDS } from "./sounds.ts";

const TEAMMATE_GAIN = 0.4;
/** At either wall. */
const WIDEST_PAN = 0.6;
const CLEARS: readonly Sound[] = [SOUNDS.oneRow, SOUNDS.twoRows, SOUNDS.threeRows, SOUNDS.fourRows];

/** What a piece does, heard from its column. */
const PIECE_SOUNDS: Readonly<Record<number, Sound | undefined>> = {
  [WellEvent.shifted]: SOUNDS.shift,
  [WellEvent.lowered]: SOUNDS.lower,
  [WellEvent.dropped]: SOUNDS.slam,
  [WellEvent.locked]: SOUNDS.lock,
  [WellEvent.blocked]: SOUNDS.bump,
};

export class WellSoundtrack implements Soundtrack {
  /** The confirmed state, and how things stood in the last frame. */
  private known: { readonly round: State; readonly danger: number; readonly isLost: boolean } | undefined;

  onEvent({ mixer, state, own }: Hearing, kind: number, at: number, detail: number): void {
    const value = valueIn(detail);
    if (kind === WellEvent.cleared) mixer.request(CLEARS[rowsIn(value).length - 1]);
    if (kind === WellEvent.quickened) mixer.request(SOUNDS.quicken);
    if (kind === WellEvent.resized) mixer.request(SOUNDS.resize);
    const sound =
      kind === WellEvent.turned ? SOUNDS[value === CLOCKWISE ? "clockwise" : "anticlockwise"] : PIECE_SOUNDS[kind];
    const isOwn = own.some(({ seat }) => seat === seatOf(detail));
    // A tick for every move of four pieces would drown your own.
    if (!sound || (!isOwn && (sound === SOUNDS.shift || sound === SOUNDS.lower))) return;
    const pan = WIDEST_PAN * ((2 * columnOf(state, at) + 1) / widthInUse(state) - 1);
    mixer.request(sound, { gain: isOwn ? 1 : TEAMMATE_GAIN, pan });
  }

  follow({ mixer, confirmed }: Hearing): void {
    const now = { round: confirmed, danger: dangerOf(confirmed), isLost: outcomeOf(confirmed) === "dead" };
    const before = this.known?.round === confirmed ? this.known : now;
    if (now.isLost && !before.isLost) mixer.request(SOUNDS.topOut);
    else if (now.danger > before.danger) mixer.request(SOUNDS.warning);
    this.known = now;
  }

  styleOf(state: State): Style {
    return styleAt(paceOf(state));
  }
}
