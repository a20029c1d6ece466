// An author at the editor.

import { expect } from "vitest";
import { Lens } from "../../client/src/editor/easel/picture/lens.ts";
import { press } from "./browser.ts";

export const mapOf = (page) => page.getByRole("application");

/** As it is stored, once that has caught up. */
export async function storedDraft(page) {
  await page.locator('[data-saving="saved"]').waitFor({ state: "attached" });
  return page.evaluate(() =>
    JSON.parse(localStorage.getItem(`cavemates.draft.${new URLSearchParams(location.search).get("draft")}`)),
  );
}

export const rowsOf = async (page) => (await storedDraft(page)).rows;

/** Gives the middle of a cell on the page, while the whole map is in view. */
export async function cellFinder(page) {
  const rows = await rowsOf(page);
  const box = await mapOf(page).boundingBox();
  const ratio = await page.evaluate(() => devicePixelRatio);
  const lens = new Lens();
  lens.setMap({ width: rows[0].length, height: rows.length });
  lens.setPane({ width: Math.round(box.width * ratio), height: Math.round(box.height * ratio) }, ratio);
  const { origin, cellPx } = lens;
  return (x, y) => [box.x + (origin.x + (x + 0.5) * cellPx) / ratio, box.y + (origin.y + (y + 0.5) * cellPx) / ratio];
}

/** With one cell it is a click. */
export async function drag(page, from, to = from) {
  const middleOf = await cellFinder(page);
  await page.mouse.move(...middleOf(...from));
  await page.mouse.down();
  await page.mouse.move(...middleOf(...to));
  await page.mouse.up();
}

export async function paint(page, tile, from, to, tool) {
  await page.getByRole("radio", { name: tile, exact: true }).click();
  if (tool) await press(page, tool);
  await drag(page, from, to);
}

export async function paste(page, text) {
  await mapOf(page).waitFor();
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Opens a level as a new draft. */
export async function openLevel(page, text) {
  await mapOf(page).waitFor();
  const before = page.url();
  await paste(page, text);
  await expect.poll(() => page.url()).not.toBe(before);
  await mapOf(page).waitFor();
}

/** In a test that is paused, each key is one step, so the machine's speed does not matter. */
export async function stepThrough(page, moves) {
  const keys = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight", ".": "Period" };
  await press(page, "Pause");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  for (const move of moves) await page.keyboard.press(keys[move]);
}
