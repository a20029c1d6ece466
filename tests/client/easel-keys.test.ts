import { expect, onTestFinished, test, vi } from "vitest";
import { rowsOf } from "../../client/src/editor/draft/grid.ts";
import { listenToKeys } from "../../client/src/editor/easel/input/keys.ts";
import { Lens } from "../../client/src/editor/easel/picture/lens.ts";
import { Hand } from "../../client/src/editor/easel/tools/hand.ts";
import { blank } from "../../client/src/editor/opening/blank.ts";
import { Workbench } from "../../client/src/editor/workbench.ts";

/** It stands in for the window, and for the canvas that has the focus. */
const page = new EventTarget();
vi.stubGlobal("window", page);
vi.stubGlobal("document", { querySelectorAll: () => [] });
vi.stubGlobal("Element", class {});

test.each([
  ["ends the pencil's stroke, since Space will come up elsewhere", "pencil", "#P.O...."],
  ["leaves a line open, since that waits for a second press", "line", "#P.OOO.."],
])("leaving the editor's window %s", (_, tool, row) => {
  const hand = new Hand(new Workbench(blank("cave").draft));
  onTestFinished(listenToKeys(page, hand, new Lens()));
  hand.choose({ tool });
  hand.moveTo({ x: 3, y: 1 });
  page.dispatchEvent(Object.assign(new Event("keydown"), { key: " " }));
  page.dispatchEvent(new Event("blur"));
  hand.moveTo({ x: 5, y: 1 });
  expect(rowsOf(hand.grid)[1].slice(0, 8)).toBe(row);
});
