import { expect, test } from "vitest";
import { Button } from "#shared/core/input.ts";
import { Controls } from "../../client/src/input/controls.ts";

const { up, right, action } = Button;

function sentBy(use) {
  const sent = [];
  use(new Controls(({ held, pressed }) => sent.push([held, pressed])));
  return sent;
}

test("the newer direction wins, and letting it go returns to the older without a press", () => {
  const sent = sentBy((controls) => {
    controls.press("Space", action);
    controls.press("KeyD", right);
    controls.press("KeyW", up);
    controls.release("KeyW");
  });
  expect(sent.slice(1)).toEqual([
    [action | right, right],
    [action | up, up],
    [action | right, 0],
  ]);
});

test("a key that repeats is one press, and only changes are sent", () => {
  const sent = sentBy((controls) => {
    controls.press("KeyD", right);
    controls.press("KeyD", right);
    controls.release("KeyQ");
    controls.releaseAll();
    controls.releaseAll();
  });
  expect(sent).toEqual([
    [right, right],
    [0, 0],
  ]);
});
