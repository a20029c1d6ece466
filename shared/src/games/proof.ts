// The terms on which a replay proves that a level can be won. The editor and the server apply the same ones.

import { EMPTY_SEAT, hasShield, heldOf, MAX_SEATS, Presence, packInput, presenceOf, pressedOf } from "../core/input.ts";
import { atDifficulty, type Level } from "../core/level.ts";
import { quote } from "../core/plain-text.ts";
import { type InputChange, Recording, type Replay, Replayer, resultOf } from "../core/replay.ts";
import type { State } from "../core/state.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { gameOf } from "./games.ts";
import { type OpenedReplay, openReplay } from "./open-replay.ts";

/** An hour, until the win. */
export const MAX_PROOF_TICKS = 60 * 60 * TICKS_PER_SECOND;
export const MAX_PROOF_INPUTS = 50_000;

const ENDINGS = { playing: "it ends unfinished", dead: "the team is lost", timeout: "time runs out" };

interface Proof {
  /** As it was played again: on the level itself, as far as the win, and naming nobody. */
  readonly replay: Replay;
  readonly players: number;
}

interface ProofFlaw {
  readonly reason: "badReplay" | "otherCave" | "otherSeed" | "unfair" | "wrongTeam" | "notWon" | "tooLong";
  readonly error: string;
}

/**
 * Plays the replay's inputs on `level`, as a room would: with its seed, on its first difficulty and under today's rules.
 * One team of a size that the level names must win it, with no shield. The recorded outcome counts for nothing.
 */
export function judgeProof(level: Level, replay: Replay): Proof | ProofFlaw {
  if (replay.inputs.length > MAX_PROOF_INPUTS) {
    return { reason: "tooLong", error: `the replay is too long: the limit is ${MAX_PROOF_INPUTS} changes of input` };
  }
  const opened = openReplay(replay);
  if ("error" in opened) return { reason: "badReplay", error: opened.error };
  return flawInSetting(level, opened) ?? playAgain(level, replay);
}

function flawInSetting(level: Level, { replay, level: recorded }: OpenedReplay): ProofFlaw | undefined {
  const { game, seed } = level;
  if (!playAlike(level, recorded)) {
    const { difficulty, name } = replay.level;
    const error = playAlike(atDifficulty(level, difficulty), recorded)
      ? `the replay is of difficulty ${difficulty}; win the ${game} on difficulty 1`
      : `the replay is of another level, ${quote(name)}, or of this one before an edit; win this very ${game}`;
    return { reason: "otherCave", error };
  }
  if (replay.seed >>> 0 !== seed >>> 0) {
    return {
      reason: "otherSeed",
      error: `the replay has seed ${replay.seed}, but rooms play the ${game} with ${seed}`,
    };
  }
  if (Object.values(replay.houseRules).includes(true)) {
    return { reason: "unfair", error: "the replay was played with a house rule; win without one" };
  }
  return undefined;
}

/** Nothing but the state affects play, so two levels that start alike are the same, however they are written. */
function playAlike(level: Level, other: Level): boolean {
  if (level.game !== other.game) return false;
  const [one, two] = [startOf(level), startOf({ ...other, seed: level.seed })];
  const areEqual = (a: Uint16Array | Int32Array, b: typeof a): boolean =>
    a.length === b.length && a.every((value, at) => value === b[at]);
  return one.width === two.width && areEqual(one.cells, two.cells) && areEqual(one.vars, two.vars);
}

/** With every seat taken, and without its looks, which are in the state too and may follow from its name. */
function startOf(level: Level): State {
  const game = gameOf(level);
  const plain = { ...level, name: "", theme: undefined };
  return game.start(plain, new Int32Array(MAX_SEATS).fill(packInput(Presence.here), 0, game.maxSeats), level.seed);
}

function playAgain(level: Level, given: Replay): Proof | ProofFlaw {
  const game = gameOf(level);
  const { name, text, difficulty, seed, players: allowed } = level;
  const setting = { game: game.id, rules: game.rulesVersion, level: { name, text, difficulty }, seed };
  const replay = { ...setting, houseRules: given.houseRules, inputs: given.inputs.map(unshielded) };
  const replayer = new Replayer(game, level, { ...replay, result: given.result });
  const { state, inputs } = replayer;
  const team = Array.from(inputs, presenceOf);
  const players = team.filter(Boolean).length;
  if (players < allowed.min || players > allowed.max) {
    const sizes = [...new Set([allowed.min, allowed.max])].join("-");
    return { reason: "wrongTeam", error: `the replay starts with a team of ${players}, but "players" is ${sizes}` };
  }

  const recording = new Recording();
  recording.add(0, inputs);
  while (game.outcome(state) === "playing" && !replayer.isAtEnd) {
    if (state.tick >= MAX_PROOF_TICKS) {
      return { reason: "tooLong", error: `the replay is too long: the limit is ${MAX_PROOF_TICKS} ticks, or an hour` };
    }
    replayer.advance();
    recording.add(state.tick, inputs);
    // Leaving lifts a player out of harm's way, and coming late saves the walk from the start.
    if (team.some((presence, seat) => presence !== presenceOf(inputs[seat]))) {
      return { reason: "unfair", error: `a player comes or goes at tick ${state.tick}; win with one team throughout` };
    }
  }
  const result = resultOf(game, state);
  if (result.outcome === "won") return { replay: { ...replay, inputs: recording.changes, result }, players };
  if (wasShielded(given, state.tick)) {
    return { reason: "unfair", error: "the replay does not win without the shield of a player who was away" };
  }
  return { reason: "notWon", error: `the replay does not win: ${ENDINGS[result.outcome]} at tick ${state.tick}` };
}

/** A room shields whoever lags or has just paused. That does no harm to a proof that did not need it. */
function unshielded([tick, seat, input]: InputChange): InputChange {
  return [tick, seat, input === EMPTY_SEAT ? input : packInput(Presence.here, heldOf(input), pressedOf(input))];
}

function wasShielded({ inputs }: Replay, untilTick: number): boolean {
  return inputs.some(([tick, , input]) => tick <= untilTick && hasShield(presenceOf(input)));
}
