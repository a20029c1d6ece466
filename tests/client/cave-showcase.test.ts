import { expect, test } from "vitest";
import { SHOWCASE } from "../../client/src/games/cave/showcase.ts";
import { TICKS_PER_SECOND } from "../../shared/src/core/time.ts";
import { CaveEvent } from "../../shared/src/games/cave/events.ts";
import { gameOf, parseLevels } from "../../shared/src/games/games.ts";
import { Match } from "../../shared/src/net/match.ts";
import { queueMoves } from "../../shared/src/net/moves.ts";

test("the home page's round is won in about half a minute, with nobody dying and all four getting out", () => {
  const [{ level, errors, warnings }] = parseLevels(SHOWCASE.text, "");
  expect([errors, warnings]).toEqual([[], []]);
  const match = new Match(gameOf(level), level, [...SHOWCASE.moves.keys()]);
  const { game, state } = match;
  const kinds = [];
  for (let step = 0; !match.isOver; step++) {
    queueMoves(match, SHOWCASE.moves);
    while (game.steps(state) === step && !match.isOver) {
      match.tick();
      match.events.forEach((kind) => void kinds.push(kind));
    }
  }

  const count = (wanted) => kinds.filter((kind) => kind === wanted).length;
  expect(game.outcome(state)).toBe("won");
  expect([CaveEvent.died, CaveEvent.exploded, CaveEvent.exited].map(count)).toEqual([0, 2, 4]);
  expect(state.tick / TICKS_PER_SECOND).toBeGreaterThan(25);
  expect(state.tick / TICKS_PER_SECOND).toBeLessThan(35);
});
