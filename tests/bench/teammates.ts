// How computer teammates play, and what they cost. `npm run bench:teammates`.
//
// The caves' seeds are fixed, from 1 up. Tune on others: `-- --first 1000 --count 100 --difficulty 3`.

import { parseArgs } from "node:util";
import { cave } from "#shared/games/cave/cave.ts";
import { ELEMENTS } from "#shared/games/cave/elements.ts";
import { CaveEvent } from "#shared/games/cave/events.ts";
import { generateCave } from "#shared/games/cave/generator/generate.ts";
import { DEATH_CAUSE } from "#shared/games/cave/variables.ts";
import { Match } from "#shared/net/match.ts";
import { Table } from "../bots/table.ts";
import { spreadOf, tickLateness } from "./teammates-room.ts";
import { vastCave } from "./vast-cave.ts";

const WINS_A_HUNDRED = 90;
const VAST_STEPS = 300;

/** Two bots, until the round is decided or has had `steps`. */
function play(level, { steps = Infinity, friendlyStun = false } = {}) {
  const match = new Match(cave, level, [0, 1], level.seed, { friendlyStun });
  const { state } = match;
  const table = new Table(match, [0, 1]);
  const round = { thinkingMs: [], deaths: [], stuns: 0 };
  for (const bot of table.bots) {
    const think = bot.play.bind(bot);
    bot.play = (...sight) => {
      const beganMs = performance.now();
      const turn = think(...sight);
      round.thinkingMs.push(performance.now() - beganMs);
      return turn;
    };
  }
  table.onTick = () =>
    match.events.forEach((kind, _, seat) => {
      if (kind === CaveEvent.died) round.deaths.push(ELEMENTS[state.vars[DEATH_CAUSE + seat]].name);
      if (kind === CaveEvent.stunned) round.stuns++;
    });
  while (cave.outcome(state) === "playing" && cave.steps(state) < steps) table.step();
  return { ...round, outcome: cave.outcome(state) };
}

/** The wall clock's figures grow on a busy machine. The mean, in CPU time and with the match's own work, does not. */
function timed(playRounds) {
  const began = process.cpuUsage();
  const rounds = playRounds();
  const { user, system } = process.cpuUsage(began);
  const timesMs = rounds.flatMap(({ thinkingMs }) => thinkingMs);
  return { rounds, cost: `${spreadOf(timesMs)}; mean CPU ${((user + system) / 1000 / timesMs.length).toFixed(2)} ms` };
}

const flag = (otherwise) => ({ type: "string", default: otherwise });
const { values } = parseArgs({ options: { first: flag("1"), count: flag("100"), difficulty: flag("3") } });
const [first, count, difficulty] = [values.first, values.count, values.difficulty].map(Number);
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1)
  throw new Error("--first and --count must be whole numbers");

const levels = Array.from(
  { length: count },
  (_, index) => generateCave({ difficulty, players: 2, seed: first + index }).level,
);
const { rounds, cost } = timed(() => levels.map((level) => play(level)));
const lost = rounds.flatMap(({ outcome }, index) => (outcome === "won" ? [] : [`${first + index} (${outcome})`]));
const deaths = rounds.flatMap((round) => round.deaths);
// Under this rule the engine itself tells a teammate's rock from any other: it stuns.
const friendlyHits = levels.reduce((sum, level) => sum + play(level, { friendlyStun: true }).stuns, 0);
const vast = vastCave(levels[0]);

console.log(`Two bots, difficulty ${difficulty}, seeds ${first} to ${first + count - 1}`);
console.log(`  won: ${count - lost.length} of ${count}${lost.length > 0 ? `; lost: ${lost.join(", ")}` : ""}`);
console.log(`  deaths: ${deaths.length}${deaths.length > 0 ? ` (${deaths.toSorted().join(", ")})` : ""}`);
console.log(`  hit by a teammate's rock or diamond: ${friendlyHits}`);
console.log("Thinking, for one bot and one step");
console.log(`  those caves: ${cost}`);
console.log(`  256 x 256:   ${timed(() => [play(vast, { steps: VAST_STEPS })]).cost}`);
console.log("How late a real room's ticks are, in the 256 x 256 cave");
for (const [bots, latenessMs] of await tickLateness(vast, [0, 7]))
  console.log(`  ${bots} hired bots: ${spreadOf(latenessMs)}`);
process.exit(100 * (count - lost.length) >= WINS_A_HUNDRED * count ? 0 : 1);
