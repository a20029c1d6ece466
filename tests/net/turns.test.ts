import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { TICK_MS } from "#shared/core/time.ts";
import { IDLE_LIMIT_MS, SEAT_HOLD_MS } from "#shared/net/protocol.ts";
import { LEND_LEAD_AFTER_MS } from "../../server/src/rooms/member.ts";
import { FALSE_START_TICKS } from "../../server/src/rooms/turns.ts";
import { crowd } from "./crowd.ts";

function inWell(letters, level = "brief") {
  const room = crowd(letters);
  room.pick(level);
  return room;
}

describe("switching games", () => {
  test("the first to arrive keep their seats, the rest wait, and the cave seats them all again", () => {
    const room = inWell("ABCDEF");
    expect([room.seating(), room.party.lobby]).toMatchObject(["ABCD EF", { game: "well", maxSeats: 4, spectators: 0 }]);
    room.pick("cave");
    expect(room.seating()).toBe("ABCDEF..");
  });

  test("whoever has a seat that the game lacks takes a free one, and knows it before the snapshot", () => {
    const room = crowd("BC");
    // On a thin line the snapshot takes a while.
    const mover = room.arrive("A", { roundTripMs: 200, bytesPerSecond: 4000 });
    room.people.B.command("sit", { seat: 3 });
    mover.command("sit", { seat: 6 });
    room.time.run(1000);
    room.pick("endless");
    expect(room.seating()).toBe("AC.B");
    const seen = new Set();
    room.time.until(() => seen.add([mover.match.gameId, mover.lobby.current.game, mover.seat].join()).size > 1);
    expect([...seen]).toEqual(["cave,cave,6", "well,well,0"]);
  });

  test("hired bots give way first, and those that fit stay", () => {
    const room = crowd("A");
    for (let count = 0; count < 4; count++) room.command("addBot");
    for (const letter of "BC") room.arrive(letter);
    room.pick("brief");
    expect(room.seating()).toBe("A*BC");
    room.arrive("D");
    expect(room.seating()).toBe("ADBC");
  });

  test("outside bots wait for humans, and take turns at what is left", () => {
    const room = crowd("");
    for (const letter of "XYZ") room.arrive(letter, { isBot: true });
    for (const letter of "AB") room.arrive(letter);
    room.pick("brief");
    expect(room.seating()).toBe("XYBA Z");
    room.playRound();
    room.playRound();
    expect(room.seating()).toBe("XZBA Y");
  });

  test("Next stays within a game", () => {
    const room = inWell("A");
    room.pick("cave");
    expect(room.rounds.lobby.hasNextLevel).toBe(true);
    room.pick("last cave");
    expect(room.rounds.lobby.hasNextLevel).toBe(false);
    room.pick("endless");
    room.command("start");
    room.time.until(() => room.rounds.phase === "ended", 1_000_000);
    room.command("next");
    expect(room.rounds.levelId).toBe("last well");
  });

  test("a house rule holds only in a game that has it, and is remembered through the others", () => {
    const room = crowd("A");
    room.command("houseRules", { friendlyStun: true });
    const rules = ["brief", "cave"].map((level) => {
      room.pick(level);
      const { offersFriendlyStun, hasNewRules } = room.party.lobby;
      return [offersFriendlyStun, room.rounds.match.houseRules.friendlyStun, hasNewRules];
    });
    expect(rules).toEqual([
      [false, false, false],
      [true, true, false],
    ]);
  });

  test("a level that draws its seed has a new one each round, and any other keeps its own", () => {
    const room = crowd("A");
    const seedsOf = (level) => new Set([1, 2, 3].map(() => room.pick(level) ?? room.rounds.match.toReplay().seed));
    expect([seedsOf("last well").size, seedsOf("endless").size]).toEqual([3, 1]);
  });
});

describe("taking turns", () => {
  test("those who must make way are warned once they have had their round, the leader too", () => {
    const room = inWell("ABCDEF");
    const warnings = [room.warned()];
    for (let round = 0; round < 2; round++) {
      room.playRound();
      warnings.push(room.warned());
    }
    expect(warnings).toEqual(["", "CD", "AB"]);
  });

  test("the result shows who played, and the line comes in with the next round", () => {
    const room = inWell("ABCDEF");
    room.playRound();
    expect([room.seating(), room.calledNext()]).toEqual(["ABCD EF", "EF"]);
    room.command("start");
    expect(room.seating()).toBe("ABEF CD");
  });

  test.each(["ABCDE", "ABCDEF", "ABCDEFG", "ABCDEFGH", "AaBbCc", "AaBCDE"])("%s all play equally", (letters) => {
    const room = inWell(letters);
    const played = [];
    for (const _ of letters) {
      room.playRound();
      played.push(...room.seating().slice(0, 4));
    }
    expect(played.sort()).toEqual([...letters.repeat(4)].sort());
  });

  test("the leader waits like anyone, and still leads", () => {
    const room = inWell("ABCDEFGH");
    room.playRound();
    room.command("start");
    room.time.until(() => room.rounds.phase === "playing");
    room.people.E.command("pause");
    expect([room.seating(), room.rounds.phase]).toEqual(["EFGH ABCD", "playing"]);
    room.people.A.command("pause");
    expect([room.party.lobby.line[0].leads, room.rounds.phase]).toEqual([true, "paused"]);
  });

  test("a retry costs a turn only after the first seconds, and picking again costs no second one", () => {
    const room = inWell("ABCDE", "endless");
    room.start();
    room.time.run(TICK_MS * (FALSE_START_TICKS - 10));
    room.command("start");
    expect(room.seating()).toBe("ABCD E");
    room.time.until(() => room.state.tick === FALSE_START_TICKS);
    room.pick("brief");
    room.pick("endless");
    expect(room.seating()).toBe("ABCE D");
  });

  test.each(["ABCDE", "ABCDEF", "ABCDEFG"])(
    "in %s, a look at the cave between rounds changes nobody's turn",
    (letters) => {
      const room = inWell(letters);
      const waiting = () => [...room.seating().split(" ")[1]].sort();
      for (let round = 0; round < 4; round++) {
        room.playRound();
        room.pick("brief");
        const before = waiting();
        for (const level of ["cave", "brief", "cave", "brief"]) room.pick(level);
        expect(waiting()).toEqual(before);
      }
    },
  );

  test("a key that was down as a turn ended is up in the next", () => {
    const room = inWell("ABCDE");
    room.playRound();
    const { controls } = room.people.D;
    controls.press("key", Button.left);
    room.time.run(500);
    room.playRound();
    controls.release("key");
    room.playRound();
    expect(room.rounds.match.toReplay().inputs.filter(([tick]) => tick > 0)).toEqual([]);
  });
});

describe("the line", () => {
  test("a newcomer to a full game joins it, up to the eight of a room", () => {
    const room = inWell("ABCD");
    for (const letter of "EFGHI") room.arrive(letter);
    expect([room.seating(), room.party.lobby.isFull]).toEqual(["ABCD EFGH", true]);
    expect(room.party.seating.refusalOf({ token: "I" })).toBe("full");
  });

  test("a seat that is left in play goes to its first, and one that is left at a result waits for the next round", () => {
    const room = inWell("ABCDEF");
    room.start();
    room.people.B.disconnect({ isGoodbye: true });
    room.time.run(100);
    expect([room.seating(), room.people.E.seat]).toEqual(["AECD F", 1]);
    room.time.until(() => room.rounds.phase === "ended");
    room.people.C.command("standUp");
    expect(room.seating()).toBe("AE.D F");
    room.command("start");
    expect(room.seating()).toBe("AEFD");
  });

  test("whoever chose to watch is never called, and may join its end", () => {
    const room = inWell("ABCDEF");
    room.people.E.command("standUp");
    room.pick("cave");
    expect(room.seating()).toBe("ABCD.F..");
    room.pick("brief");
    room.people.E.command("sitDown");
    expect(room.seating()).toBe("ABCD FE");
  });

  test("an idle player's seat goes to its first, and waiting is not idling", () => {
    const room = inWell("ABCDE", "endless");
    room.start();
    for (let ms = 0; ms <= 2 * IDLE_LIMIT_MS && room.party.lobby.bench.length === 0; ms += 1000) {
      for (const letter of "ACD") room.people[letter].command("stay");
      room.time.run(1000);
    }
    expect([room.seating(), room.party.lobby.bench]).toMatchObject(["AECD", [{ wasIdle: true }]]);
  });

  test("one who is away keeps their place but is passed over, until they are back", () => {
    const room = inWell("ABCDEF");
    room.people.E.isHidden = true;
    room.time.run(4000);
    room.playRound();
    expect([room.party.lobby.line[0].isAway, room.calledNext()]).toEqual([true, "F"]);
    room.playRound();
    expect(room.seating()).toBe("ABCF ED");
    room.people.E.isHidden = false;
    room.time.run(1500);
    expect(room.calledNext()).toBe("ED");
  });

  test("a place outlasts a reload, even through a lock, but not two minutes with no socket", () => {
    const room = inWell("ABCDEF");
    room.command("lock", { isLocked: true });
    room.people.E.disconnect();
    room.time.run(5000);
    room.people.E.connect();
    room.arrive("G");
    expect(room.seating()).toBe("ABCD EF");
    room.people.E.disconnect();
    room.time.run(SEAT_HOLD_MS + 2000);
    expect(room.seating()).toBe("ABCD F");
  });

  test("a round does not start with someone long gone in the place of one who waits", () => {
    const room = inWell("ABCDE");
    room.people.B.isHidden = true;
    room.time.run(LEND_LEAD_AFTER_MS + 2000);
    expect(room.seating()).toBe("ABCD E");
    room.command("start");
    expect(room.seating()).toBe("AECD B");
  });

  test("those in it can be renamed, made leader and kicked, but have no vote, seat choice or keys", () => {
    const room = inWell("ABCDEF", "endless");
    const { A, B, C, E, F } = room.people;
    E.command("sit", { seat: 1 });
    E.command("rename", { name: "Eve" });
    room.start();
    E.match.seat = 0;
    E.controls.press("key", Button.left);
    for (const voter of [B, C, E, F]) voter.command("vote", { wantsRetry: true });
    room.time.run(1000);
    expect([room.rounds.phase, room.rounds.match.toReplay().inputs.length]).toEqual(["playing", 4]);
    A.command("handOver", { socketId: E.socket.sessionId });
    E.command("kick", { socketId: F.socket.sessionId });
    F.connect();
    expect(room.party.lobby.line).toMatchObject([{ name: "Eve", leads: true }]);
  });

  test("one who has made way cannot steer the seat that they had", () => {
    const room = inWell("ABCDE");
    room.playRound();
    room.pick("endless");
    room.start();
    expect(room.seating()).toBe("ABCE D");
    const { D } = room.people;
    D.match.seat = 3;
    D.controls.press("key", Button.left);
    room.time.run(1000);
    expect(room.rounds.match.toReplay().inputs.filter(([tick]) => tick > 0)).toEqual([]);
  });

  test("two at one screen go in and out together, and one free seat goes to someone alone", () => {
    const room = inWell("ABCDdE", "endless");
    expect(room.seating()).toBe("ABCE Dd");
    room.arrive("F");
    room.people.B.command("standUp");
    expect(room.seating()).toBe("AFCE Dd");
    room.people.C.command("standUp");
    expect(room.seating()).toBe("AF.E Dd");
    room.people.E.command("standUp");
    expect(room.seating()).toMatch(/^AF(Dd|dD)$/);
  });

  test("a hidden tab is idle in the well too, though its piece is lifted out", () => {
    const room = inWell("ABCDE", "endless");
    room.start();
    room.people.D.isHidden = true;
    room.time.every(1000, () => {
      for (const letter of "ABC") room.people[letter].command("stay");
    });
    room.time.run(IDLE_LIMIT_MS + 2000);
    expect(room.seating()).toBe("ABCE");
  });

  test("a newcomer at a result does not call the line up early, nor go before it", () => {
    const room = inWell("ABCDEFGH");
    room.playRound();
    room.people.B.disconnect({ isGoodbye: true });
    room.arrive("Z");
    expect([room.seating(), room.calledNext()]).toEqual(["A.CD EFGHZ", "EFGH"]);
  });

  test("an outside bot does not oust a hired one", () => {
    const room = inWell("A");
    for (let count = 0; count < 3; count++) room.command("addBot");
    room.arrive("X", { isBot: true });
    expect(room.seating()).toBe("A***");
  });

  test.each([
    ["ABCDE", "a", "ABCD Ea"],
    ["ABCD", "d", "ABCD d"],
  ])("in %s a second player %s takes nobody's seat, at the start or after a false one", (letters, second, seating) => {
    const room = inWell(letters, "endless");
    room.arrive(second);
    room.start();
    expect(room.seating()).toBe(seating);
    room.command("start");
    expect(room.seating()).toBe(seating);
  });

  test("a second player who finds no seat waits, and then the two come in together", () => {
    const room = inWell("ABCD");
    room.start();
    room.arrive("c");
    expect(room.seating()).toBe("ABCD c");
    room.time.until(() => room.rounds.phase === "ended");
    room.command("start");
    expect(room.seating()).toBe("ABCc D");
  });
});
