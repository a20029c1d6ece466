import axe from "axe-core";
import { expect } from "vitest";

/** That axe finds no serious fault, and that nothing makes the page wider than the screen. */
export async function expectAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect.soft({ faults, overflow }, screen).toEqual({ faults: [], overflow: 0 });
}
