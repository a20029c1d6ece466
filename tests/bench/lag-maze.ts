// What lag does to running a maze.

import { opposite } from "#shared/core/direction.ts";
import { neighbour } from "#shared/games/maze/cells.ts";
import { areGhostsWarning, areGhostsWeak } from "#shared/games/maze/clock.ts";
import { distancesFrom } from "#shared/games/maze/distances.ts";
import { MazeEvent } from "#shared/games/maze/events.ts";
import * as Var from "#shared/games/maze/variables.ts";
import { Person } from "../maze/attempt.ts";
import { REACTION_MS } from "./bots.ts";
import { measure, percent, shippedRounds } from "./lag-rig.ts";

const SEEDS_PER_MAZE = 8;
const TAP_MS = 60;
const PATIENCE_MS = 600;
const MEMORY_MS = 1000;
const GHOST_REACH_CELLS = 3;

const STUDY = {
  newTally: () => ({ moves: 0, corrections: 0, ghostMoves: 0, ghostJumps: 0, deaths: 0, unseen: 0, sudden: 0 }),
  observe,
  judge,
  columns: ({ moves, corrections, ghostMoves, ghostJumps, deaths, unseen, sudden }) => ({
    moves,
    "corrected %": percent(corrections, moves),
    "ghost jumps %": percent(ghostJumps, ghostMoves),
    deaths,
    unseen,
    "under 250 ms": sudden,
  }),
};

export function measureMazes() {
  // Plenty of lives, so that the rounds of all rows are about as long.
  const rounds = shippedRounds(/^maze\//, SEEDS_PER_MAZE).map(([level, seed]) => [{ ...level, lives: 99 }, seed]);
  measure("The six mazes", rounds, STUDY);
}

/** Lets a bot play, and counts what its screen shows. Gives the last second of screens. */
function observe(player, tally) {
  const { time, seat, controls } = player;
  const bot = new Person(seat, () => time.random());
  const screens = [];
  let awaited;

  player.onDraw = () => {
    const state = { ...player.state, vars: player.state.vars.slice() };
    const last = screens.at(-1)?.state;
    if (last) compare(last, state, seat, tally);
    screens.push({ atMs: time.nowMs, state });
    while (screens[0].atMs < time.nowMs - MEMORY_MS) screens.shift();

    const hasTurned = awaited && state.vars[Var.CAME + seat] === awaited.direction;
    if (hasTurned) tally.delaysMs.push(time.nowMs - awaited.atMs);
    if (hasTurned || time.nowMs - awaited?.atMs > PATIENCE_MS) awaited = undefined;
    const pressed = bot.play(state)?.buttons.pressed;
    if (!pressed) return;
    const direction = Math.log2(pressed);
    // Only a turn back is sure to be possible at once: any other may wait for its corner.
    if (!awaited && state.vars[Var.IS_MOVING + seat] && direction === opposite(state.vars[Var.CAME + seat])) {
      awaited = { direction, atMs: time.nowMs };
      tally.cleanKeys++;
    }
    const key = `key ${time.nowMs}`;
    controls.press(key, pressed);
    time.after(TAP_MS, () => controls.release(key));
  };
  return screens;
}

/** From one screen to the next, a player or a ghost should stay, or come on by the move that it says it made. */
function compare(last, state, seat, tally) {
  const isJump = (position, came) => neighbour(state, last.vars[position], state.vars[came]) !== state.vars[position];
  const hasMoved = (position) => state.vars[position] !== last.vars[position];
  const isAlive = ({ vars }) => vars[Var.STATUS + seat] === Var.Status.alive;
  if (isAlive(last) && isAlive(state) && hasMoved(Var.POSITION + seat)) {
    tally.moves++;
    if (isJump(Var.POSITION + seat, Var.CAME + seat)) tally.corrections++;
  }
  for (let ghost = 0; ghost < state.vars[Var.GHOST_COUNT]; ghost++) {
    if (!hasMoved(Var.GHOST_POSITION + ghost)) continue;
    tally.ghostMoves++;
    if (isJump(Var.GHOST_POSITION + ghost, Var.GHOST_CAME + ghost)) tally.ghostJumps++;
  }
}

function showsGhostNear(state, distances) {
  const ghosts = [...Array(state.vars[Var.GHOST_COUNT]).keys()];
  const isNear = (ghost) =>
    !state.vars[Var.GHOST_EATEN_TICK + ghost] && distances[state.vars[Var.GHOST_POSITION + ghost]] <= GHOST_REACH_CELLS;
  return (!areGhostsWeak(state, state.tick) || areGhostsWarning(state, state.tick)) && ghosts.some(isNear);
}

function judge({ state, time, rounds }, screens, tally, line) {
  rounds.match.events.forEach((kind, at, seat) => {
    if (kind !== MazeEvent.caught) return;
    const distances = distancesFrom(state, [at]);
    const warning = screens[seat].find((screen) => showsGhostNear(screen.state, distances));
    const warningMs = warning ? time.nowMs - line.roundTripMs / 2 - warning.atMs : -1;
    tally.deaths++;
    if (warningMs < 0) tally.unseen++;
    if (warningMs < REACTION_MS) tally.sudden++;
  });
}
