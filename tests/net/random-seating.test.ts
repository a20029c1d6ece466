// Whatever people do, in whatever order, the seating stays sound.

import { expect, test } from "vitest";
import { MAX_SEATS } from "#shared/core/input.ts";
import { SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import { crowd, LEVELS } from "./crowd.ts";

const LETTERS = [..."AaBbCDEFGHXY"];
const OUTSIDE_BOTS = "XY";
const inOrder = (seats) => seats.toSorted((a, b) => a - b);

function actAtRandom(room) {
  const { time, people, party } = room;
  const letter = time.pick(LETTERS);
  const person = people[letter];
  const leader = party.roster.leader && people[party.roster.leader.token];
  const arrive = () => (person ? person.connect() : room.arrive(letter, { isBot: OUTSIDE_BOTS.includes(letter) }));
  const other = { socketId: person?.socket.sessionId };
  time.pick([
    ...Array(6).fill(arrive),
    () => person?.disconnect({ isGoodbye: time.random() < 0.5 }),
    () => person && Object.assign(person, { isHidden: time.random() < 0.4 }),
    () => person?.command(time.pick(["standUp", "sitDown", "sitDown"])),
    () => person?.command("sit", { seat: Math.floor(time.random(0, MAX_SEATS)) }),
    () => person?.command("vote", { wantsRetry: true }),
    () => leader?.command("pick", { level: time.pick([...LEVELS.keys()]) }),
    () => leader?.command(time.pick(["start", "start", "next", "pause", "resume"])),
    () => leader?.command("start"),
    () => leader?.command("addBot"),
    () => leader?.command(time.random() < 0.1 ? "kick" : "handOver", other),
    () => time.run(time.random(0, 500)),
    () => time.run(time.random() < 0.02 ? SEAT_HOLD_MS : 3000),
  ])();
}

function expectSound({ party: { roster, lobby }, rounds: { match, phase } }) {
  const { players, line, bench, maxSeats } = lobby;
  const seats = inOrder(players.map(({ seat }) => seat));
  expect(seats).toEqual(inOrder(match.seats));
  expect(seats.filter((seat) => seat < 0 || seat >= maxSeats)).toEqual([]);
  const everyone = [...players, ...line, ...bench].map(({ socketId }) => socketId);
  expect(new Set(everyone).size).toBe(roster.everyone.length);
  expect(everyone.length).toBe(roster.everyone.length);

  const people = roster.team.filter(({ kind }) => kind !== "hiredBot");
  expect(people.length).toBeLessThanOrEqual(MAX_SEATS);
  expect([...players, ...line].filter(({ leads }) => leads).length).toBe(Math.min(1, people.length));
  for (const { kind, screen } of roster.line) {
    expect(kind).not.toBe("hiredBot");
    const seatsWanted = roster.line.filter((other) => other.screen === screen).length;
    if (phase !== "ended") expect(seatsWanted).toBeGreaterThan(lobby.freeSeats);
  }
}

test.each([1, 2, 3, 4, 5, 6])("no run of joins, drops, picks and rounds breaks the seating (seed %i)", (seed) => {
  const room = crowd("", seed);
  let stepsWithLine = 0;
  for (let step = 0; step < 400; step++) {
    actAtRandom(room);
    expectSound(room);
    stepsWithLine += Number(room.party.lobby.line.length > 0);
  }
  expect(stepsWithLine).toBeGreaterThan(20);

  const present = Object.values(room.people).filter((person) => person.connect());
  for (const person of present) person.isHidden = false;
  room.time.run(500);
  for (const { seat, player, match } of present) {
    expect([seat, match.gameId]).toEqual([player?.seat, room.party.lobby.game]);
  }
});
