// What lag does to stacking.

import { DX } from "#shared/core/direction.ts";
import { WellButton } from "#shared/games/well/controls.ts";
import { seatOf, valueIn, WellEvent } from "#shared/games/well/events.ts";
import { cellsOfShadow, fits, isFalling, shapeAt } from "#shared/games/well/falling.ts";
import { TURN_COUNT } from "#shared/games/well/pieces.ts";
import { cellAt, GRID_WIDTH } from "#shared/games/well/stack.ts";
import { PIECES_LOCKED, ROWS, X, Y } from "#shared/games/well/variables.ts";
import { measure, percent, shippedRounds } from "./lag-rig.ts";
import { isSamePose, PATIENCE_MS, poseOf, Stacker } from "./stacker.ts";

const SEEDS_PER_WELL = 12;
const SHIFTS = { [WellButton.left]: -1, [WellButton.right]: 1 };

const STUDY = {
  newTally: () => ({ moves: 0, corrections: 0, pieces: 0, elsewhere: 0 }),
  observe,
  judge,
  columns: ({ moves, corrections, pieces, elsewhere }) => ({
    moves,
    "corrected %": percent(corrections, moves),
    pieces,
    "locked elsewhere %": percent(elsewhere, pieces),
  }),
};

export function measureWells() {
  measure("The endless well and the sprint", shippedRounds(/^well\/0[12]-/, SEEDS_PER_WELL), STUDY);
}

/**
 * Lets a bot play, and counts what its screen shows of its own piece. Gives each piece's shadow as it was
 * when the hard drop was pressed, or else as it was last seen.
 */
function observe(player, tally) {
  const { time, seat } = player;
  const bot = new Stacker(player);
  const screen = { shadows: [], serverRows: 0 };
  let [expected, awaited, isDropping] = [poseOf(player.state, seat), undefined, false];

  bot.onPress = (button) => {
    const { state } = player;
    const [x, y] = [state.vars[X + seat] + SHIFTS[button], state.vars[Y + seat]];
    isDropping = button === WellButton.hardDrop;
    if (!SHIFTS[button] || awaited || !fits(state, seat, shapeAt(state, seat), x, y)) return;
    awaited = { pose: { ...poseOf(state, seat), x }, atMs: time.nowMs };
    tally.cleanKeys++;
  };
  player.watchers.add({
    onTick: (events) =>
      events.forEach((kind, _, detail) => {
        const moved = seatOf(detail) === seat && poseAfter(expected, kind, valueIn(detail), poseOf(player.state, seat));
        if (moved) expected = moved;
        if (moved && kind !== WellEvent.entered) tally.moves++;
      }),
  });
  player.onDraw = () => {
    const { state } = player;
    const pose = poseOf(state, seat);
    if (!isSamePose(pose, expected)) tally.corrections++;
    expected = pose;
    const hasMoved = awaited && isSamePose(pose, awaited.pose);
    if (hasMoved) tally.delaysMs.push(time.nowMs - awaited.atMs);
    if (hasMoved || time.nowMs - awaited?.atMs > PATIENCE_MS) awaited = undefined;
    const isLatest = pose.piece === screen.shadows.length - 1;
    if (pose.piece >= screen.shadows.length) isDropping = false;
    if (isFalling(state, seat) && (pose.piece >= screen.shadows.length || (isLatest && !isDropping))) {
      const [{ x, y }] = cellsOfShadow(state, seat);
      screen.shadows[pose.piece] = { at: cellAt(x, y), turn: pose.turn, rows: state.vars[ROWS] };
    }
    bot.look();
  };
  return screen;
}

/** What an event should make of a pose, if anything. Only `shown` can say where a kick or an entry leaves a piece. */
function poseAfter(pose, kind, value, shown) {
  if (kind === WellEvent.shifted) return { ...pose, x: pose.x + DX[value] };
  if (kind === WellEvent.turned) return { ...pose, x: shown.x, turn: (pose.turn + value) % TURN_COUNT };
  if (kind === WellEvent.locked) return { ...pose, piece: pose.piece + 1 };
  return kind === WellEvent.entered ? { ...pose, x: shown.x, turn: 0 } : undefined;
}

/** A piece that is lower only by the rows that have been cleared since is where it was meant to be. */
function judge({ state, rounds }, screens, tally) {
  rounds.match.events.forEach((kind, at, detail) => {
    if (kind !== WellEvent.locked) return;
    const { shadows, serverRows } = screens[seatOf(detail)];
    const shadow = shadows[state.vars[PIECES_LOCKED + seatOf(detail)] - 1];
    const places = shadow ? [shadow.at, shadow.at + GRID_WIDTH * (serverRows - shadow.rows)] : [];
    tally.pieces++;
    if (!places.includes(at) || shadow.turn !== valueIn(detail) % TURN_COUNT) tally.elsewhere++;
  });
  for (const screen of screens) screen.serverRows = state.vars[ROWS];
}
