// What lag does to play. `npm run bench:lag`, or `-- maze` for one game; docs/performance.md has the method.

import { measureCaves } from "./lag-cave.ts";
import { measureMazes } from "./lag-maze.ts";
import { measureWells } from "./lag-well.ts";

const GAMES = { cave: measureCaves, maze: measureMazes, well: measureWells };

const wanted = process.argv.slice(2);
const unknown = wanted.find((game) => !Object.hasOwn(GAMES, game));
if (unknown) throw new Error(`no game is called ${unknown}; the games are ${Object.keys(GAMES).join(", ")}`);
for (const game of wanted.length > 0 ? wanted : Object.keys(GAMES)) GAMES[game]();
