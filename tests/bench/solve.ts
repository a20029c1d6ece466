// The share of the community's caves that the solver wins in ten seconds each. `npm run bench:solve`.
//
// The seconds are this process's CPU time, so a busy machine does not bend them. The caves come in a
// fixed shuffled order, so any stretch of it is a fair sample: `-- --first 0 --count 100 --seconds 10`.

import { parseArgs } from "node:util";
import { hashText } from "#shared/core/hash.ts";
import { cave } from "#shared/games/cave/cave.ts";
import { solve } from "#shared/games/cave/solver/solve.ts";
import { Match } from "#shared/net/match.ts";
import { playMoves } from "#shared/net/moves.ts";
import { casesIn, cavesIn, hasClassic, NO_CLASSIC } from "../support/classic.ts";

const NOT_THE_COMMUNITYS = /^(rule_examples|option_mix)/;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function communityCaves() {
  return casesIn("starts")
    .filter(({ file, level }) => level === 1 && !NOT_THE_COMMUNITYS.test(file))
    .map(({ file, cave: index }) => ({ file, index, place: hashText(`${index} ${file}`) }))
    .sort((a, b) => a.place - b.place);
}

function wins(level, moves) {
  const match = new Match(cave, level, [0]);
  playMoves(match, moves, moves[0].length);
  return cave.outcome(match.state) === "won";
}

function attempt(level, seconds) {
  const began = cpuSeconds();
  const solution = solve(level, { players: 1, onProgress: () => cpuSeconds() - began >= seconds });
  const spent = cpuSeconds() - began;
  if (solution.solved && !wins(level, solution.moves)) throw new Error(`the moves for ${level.name} do not win`);
  return { ...solution, spent, isWon: solution.solved && spent <= seconds };
}

function numberFlags(defaults) {
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" }]));
  const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
    if (!(Number(text) >= 0)) throw new Error(`--${name} must be a number, 0 or more`);
    return [name, Number(text)];
  });
  return { ...defaults, ...Object.fromEntries(given) };
}

if (!hasClassic) throw new Error(NO_CLASSIC);
const all = communityCaves();
const { first, count, seconds } = numberFlags({ first: 0, count: all.length, seconds: 10 });
console.log(`${all.length} playable community caves; level 1, one digger, ${seconds} s of CPU time each`);
let won = 0;
all.slice(first, first + count).forEach(({ file, index }, done) => {
  const { isWon, proof, moves, spent, states, diamonds, quota } = attempt(cavesIn(file)[index].level, seconds);
  if (isWon) won++;
  const total = `${won} of ${done + 1} (${((100 * won) / (done + 1)).toFixed(1)}%)`;
  const failure = proof ? `impossible (${proof})` : `not found, ${diamonds} of ${quota} diamonds`;
  const verdict = isWon ? `won in ${moves[0].length} steps` : failure;
  console.log(`${total}  #${first + done} ${file} ${index}: ${verdict}; ${spent.toFixed(2)} s, ${states} states`);
});
