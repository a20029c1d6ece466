import { expect, test } from "vitest";
import { RETURNING_MS, Roll, SETTLING_MS, SILENT_MS, UNPLUGGED_MS } from "../../server/src/cluster/roll.ts";

const CALL_MS = 500;
const beating = (nowMs) => [{ id: "b", beat: String(nowMs), isListening: true }];
const frozen = () => [{ id: "b", beat: "0", isListening: true }];
const unplugged = () => [{ id: "b", beat: "0", isListening: false }];
const nobody = () => [];

/** A roll on which "b" has been present for long enough. `pass` gives how "b" stands after so long. */
function settledRoll() {
  const roll = new Roll();
  const departures = [];
  let nowMs = 0;
  const pass = (ms, attendees) => {
    for (const endMs = nowMs + ms; nowMs < endMs; ) {
      nowMs += CALL_MS;
      departures.push(...roll.note(attendees(nowMs), nowMs));
    }
    return [roll.statusOf("b"), roll.isComplete];
  };
  expect(pass(SETTLING_MS, beating)).toEqual(["here", false]);
  expect(pass(CALL_MS, beating)).toEqual(["here", true]);
  return { roll, pass, departures };
}

test("a killed server is in doubt at once, gone in two seconds, and forgotten when it is swept up", () => {
  const { pass, departures } = settledRoll();
  expect(pass(UNPLUGGED_MS - CALL_MS, unplugged)).toEqual(["doubtful", false]);
  expect(pass(CALL_MS, unplugged)).toEqual(["gone", true]);
  expect(pass(CALL_MS, nobody)).toEqual([undefined, true]);
  expect(departures).toEqual(["b"]);
});

test("a silent server that keeps its connection has far longer, and is back with its next beat", () => {
  const { pass } = settledRoll();
  expect(pass(SILENT_MS, frozen)).toEqual(["here", true]);
  expect(pass(CALL_MS, frozen)).toEqual(["gone", true]);
  expect(pass(CALL_MS, beating)).toEqual(["here", true]);
});

test("an outage of Redis, however long, counts against nobody", () => {
  const { roll, pass } = settledRoll();
  roll.noteBreak();
  expect(roll.isComplete).toBe(false);
  expect(pass(RETURNING_MS, nobody)).toEqual(["doubtful", false]);
  expect(pass(CALL_MS, nobody)).toEqual([undefined, true]);
});

test("a server that has come back after an outage has no more excuse", () => {
  const { roll, pass } = settledRoll();
  roll.noteBreak();
  expect(pass(SETTLING_MS + CALL_MS, beating)).toEqual(["here", true]);
  expect(pass(UNPLUGGED_MS, unplugged)).toEqual(["gone", true]);
});

test("a server that starts does not wait long for one that it never knew, such as the one that it replaces", () => {
  const roll = new Roll();
  for (let nowMs = 0; nowMs < SETTLING_MS; nowMs += CALL_MS) roll.note(unplugged(), nowMs);
  expect([roll.statusOf("b"), roll.isComplete]).toEqual(["doubtful", false]);
  expect(roll.note(unplugged(), SETTLING_MS)).toEqual(["b"]);
  expect(roll.isComplete).toBe(true);
});
