import { describe, expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { after, draw } from "./picture.ts";

describe("a plate", () => {
  test("holds every door of its link open under a digger, and no others", () => {
    const round = draw(["P I J I",
                        "#i#j###"]);
    expect(round.play("r").picture[0]).toBe(" P  J  ");
    expect(round.play("l").picture[0]).toBe("P I J I");
    expect(round.events.filter(([name]) => name !== "moved")).toEqual([
      ["pressed", 1, 1, 0], ["doorOpened", 2, 0, 0], ["doorOpened", 6, 0, 0],
      ["released", 1, 1, 0], ["doorShut", 2, 0, 0], ["doorShut", 6, 0, 0]]);
  });

  test.each([["O", " "], ["W", " "], ["D", "K"], [".", "K"]])("under %s from the start leaves its door as %j", (load, door) => {
    expect(after(0, [`P${load}K`,
                     "#k#"])[0]).toBe(`P${load}${door}`);
  });

  test("is pressed by a rock once that has landed", () => {
    const round = draw(["O#P",
                        " #I",
                        "i##"]);
    expect([round.wait(1).picture[1], round.wait(1).picture[1]]).toEqual(["O#I", "O# "]);
  });

  test("lets a teammate through, but not the digger who steps off it", () => {
    const picture = ["P 2I ",
                     "i####"];
    expect(after(["", "rr"], picture)[0]).toBe("P   2");
    expect(after("rrrr", ["P  I ", "i####"])[0]).toBe("  PI ");
  });

  test("either of two plates will do", () => {
    expect(after("r", ["P 2I",
                       "i#i#"])[0]).toBe(" P2 ");
  });
});

describe("a door", () => {
  test("waits to shut until the doorway is clear", () => {
    const round = draw(["P 2I ",
                        "i####"]).play(".r", "r");
    expect([round.picture[0], round.play("", "r").picture[0]]).toEqual([" P 2 ", " P I2"]);
  });

  test("is jammed by a rock", () => {
    expect(after([".r..", "R"], ["P 2OI ",
                                 "i#####"])[0]).toBe(" P2 O ");
  });

  test("drops what lies on it as it opens", () => {
    expect(after("r...", ["P #O",
                          "#i#I",
                          "### "]).map((row) => row[3])).toEqual([" ", " ", "O"]);
  });

  test("stands up to a blast, as plates, keys and locks do", () => {
    expect(draw(["IrR",
                 "iP.",
                 "W.."], { lives: 0 }).hold(Button.secondary, 32).picture).toEqual(["IrR", "i**", "W**"]);
  });
});

describe("doors that have shut behind the team strand nobody:", () => {
  /** The first digger holds the door for the second, who then holds it in turn. */
  function pastTheDoor() {
    const round = draw(["##########O##",
                        "P    I    ...",
                        "i#####i###.##"], { diggers: 2 });
    return round.play("......", "rrrrr").play("rrrrr").play("rr", "rrrr");
  }

  test("a digger comes back where it fell", () => {
    const round = pastTheDoor().play("", "d").wait(80);
    expect([round.lives, round.summary.players[1]]).toMatchObject([3, { x: 11, y: 3, state: "alive" }]);
  });

  test("one who gave up comes back beside a teammate", () => {
    const round = pastTheDoor().hold(Button.secondary, 32).wait(80);
    expect([round.lives, round.picture[1].slice(5)]).toEqual([3, "I    2P."]);
  });

  test("and a newcomer enters there", () => {
    const round = pastTheDoor();
    round.match.join();
    expect(round.wait(1).summary.players[2].x).toBeGreaterThan(5);
  });
});

describe("a timed door", () => {
  test("stays open for its time after the plate is let go", () => {
    const round = draw(["P  Z",
                        "z###"], { doorTicks: 60 }).wait(30).play("r");
    expect([round.ticks(59).picture[0], round.ticks(1).picture[0]]).toEqual([" P  ", " P Z"]);
  });

  test("with no timer plate is shut and open by turns", () => {
    const round = draw(["P Z"], { doorTicks: 60 });
    expect([59, 1, 59, 1, 60].map((ticks) => round.ticks(ticks).picture[0])).toEqual(["P Z", "P  ", "P  ", "P Z", "P  "]);
  });
});
