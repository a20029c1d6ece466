// A level of each kind that a room can hold.

import { readFileSync } from "node:fs";
import { submissionOf } from "../caves/submissions.ts";
import { postJson } from "../support/http.ts";

const corridor = (name) => `# name=${name} diamonds=1 time=600\n#########\n#P...D.X#\n#.......#\n#########\n`;

export const LEVEL_FILES = {
  "corridor.txt": corridor("Corridor"),
  "ring.txt": "# game=maze name=Ring ghosts=0\n#######\n#P....#\n#.###.#\n#.....#\n#######\n",
  "row.txt": "# game=well name=Row rows=1\n",
  "sampler.bd": readFileSync("tests/fixtures/sets/sampler.bd"),
};

/** Each gives a level's id on a server at `url` that has those files. */
export const KINDS = {
  cave: () => "corridor",
  maze: () => "ring",
  well: () => "row",
  imported: () => "sampler/0",
  generated: () => "daily",
  async published(url) {
    return (await postJson(`${url}/api/caves`, submissionOf(corridor("Published"), {}, ["rrrrrr"]))).body.id;
  },
};
