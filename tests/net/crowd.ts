// A room with more people than a small game has seats.

import { parseLevels } from "#shared/games/games.ts";
import { SimulatedRoom } from "./simulation.ts";

const TEXTS = {
  cave: `# time=900\n${"#".repeat(12)}\n#P.........X\n#..........#\n${"#".repeat(12)}`,
  brief: "# game=well time=1 seed=1",
  endless: "# game=well seed=1",
  "last cave": "# time=1\n####\n#P.X\n####",
  "last well": "# game=well time=1",
};
export const LEVELS = new Map(Object.entries(TEXTS).map(([id, text]) => [id, parseLevels(text, id)[0].level]));

/** A room in the cave's lobby. A person is a letter, and "a" is the second player at the screen of "A". */
export function crowd(letters, seed = 1) {
  const room = new SimulatedRoom(LEVELS, seed);
  const people = {};
  const tokenOf = ({ socketId }) => room.party.roster.everyone.find((each) => each.socketId === socketId).token;
  const spell = (list) => list.map(tokenOf).join("");
  Object.assign(room, {
    people,
    arrive(letter, options) {
      const beside = letter === letter.toUpperCase() ? undefined : letter.toUpperCase();
      people[letter] = room.join({ token: letter, beside, ...options });
      return people[letter];
    },
    /** Who has each seat, with a dot for nobody and a star for a hired bot; then the line. */
    seating() {
      const { players, line, maxSeats } = room.party.lobby;
      const seats = Array(maxSeats).fill(".");
      for (const player of players) seats[player.seat] = tokenOf(player).replace(/^hired.*/, "*");
      return `${seats.join("")} ${spell(line)}`.trim();
    },
    calledNext: () => spell(room.party.lobby.line.filter(({ isNext }) => isNext)),
    warned: () => spell(room.party.lobby.players.filter(({ sitsOutNext }) => sitsOutNext)),
    pick: (level) => room.command("pick", { level }),
    /** From the lobby or a result, to the next result. */
    playRound() {
      room.command("start");
      room.time.until(() => room.rounds.phase === "ended");
    },
  });
  for (const letter of letters) room.arrive(letter);
  return room;
}
