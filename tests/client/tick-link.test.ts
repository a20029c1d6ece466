import { expect, test, vi } from "vitest";
import { tickIn } from "../../client/src/screens/replay/tick-link.ts";

vi.mock("../../client/src/address.ts", () => ({}));

test.each([
  ["?t=0", 0],
  ["?t=12.4", 372],
  ["?t=30s", 900],
  ["?bare&t=0:30", 900],
  ["?t=1:12.4", 2172],
  ["", undefined],
  ["?t=soon", undefined],
  ["?t=-3", undefined],
  ["?t=1:", undefined],
])("reads the moment in %j as tick %s", (search, tick) => {
  expect(tickIn(search)).toBe(tick);
});
