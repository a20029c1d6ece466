// How long it takes to make and prove a cave. `npm run bench:generate`.
//
// The times are this process's CPU time, so a busy machine does not bend them.

import { generateCave } from "#shared/games/cave/generator/generate.ts";

const SEEDS = 40;

function measure(order) {
  const began = process.cpuUsage();
  const { candidates } = generateCave(order);
  const { user, system } = process.cpuUsage(began);
  return { candidates, ms: Math.round((user + system) / 1000) };
}

console.log(`The first cave, before any code is warm: ${measure({ difficulty: 3, players: 2, seed: SEEDS }).ms} ms`);
console.log(`Then ${SEEDS} seeds each: median ms, slowest ms, most caves drawn`);
for (const difficulty of [1, 2, 3, 4, 5]) {
  const columns = [1, 4, 8].map((players) => {
    const runs = Array.from({ length: SEEDS }, (_, seed) => measure({ difficulty, players, seed }));
    const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
    const mostDrawn = Math.max(...runs.map(({ candidates }) => candidates));
    return `team of ${players}: ${times[SEEDS / 2]}, ${times.at(-1)}, ${mostDrawn}`.padEnd(28);
  });
  console.log(`difficulty ${difficulty}  ${columns.join("")}`);
}
