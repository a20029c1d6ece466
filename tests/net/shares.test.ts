// What one address may have of the things that all rooms share.

import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../server/src/guard/limits.ts";
import { BotQuota } from "../../server/src/rooms/bot-quota.ts";
import { BURST_SECONDS, MessageRates } from "../../server/src/sockets/message-rates.ts";

test("an address gets its share of the bots and no more, until it lets one go", () => {
  const botQuota = new BotQuota({ hire() {} }, 32, 2);
  const [first, second, third] = [1, 2, 3].map(() => botQuota.hire("CODE", "192.0.2.1"));
  expect([second, third, botQuota.hire("CODE", "192.0.2.2")]).toEqual([
    expect.any(String),
    undefined,
    expect.any(String),
  ]);
  botQuota.release(first);
  expect(botQuota.hire("CODE", "192.0.2.1")).toBeDefined();
});

test("the sockets of an address share one burst of messages, which another address and hired bots do not", () => {
  const rates = new MessageRates({ ...DEFAULT_LIMITS, maxMessagesPerAddress: 100 });
  const [one, other, stranger, bot, otherBot] = ["a", "a", "b", "", ""].map((address) => rates.forSocketAt(address));
  for (const { shared } of [one, bot]) shared.take(0, 100 * BURST_SECONDS - 1);
  const takeTwice = ({ shared }) => [shared.take(0), shared.take(0)];
  expect([other, stranger, otherBot].map(takeTwice)).toEqual([
    [true, false],
    [true, true],
    [true, true],
  ]);
  one.release();
  expect(rates.forSocketAt("a").shared).toBe(other.shared);
});
