import { expect, test } from "vitest";
import { findAddresses, linkBase } from "../../server/src/http/addresses.ts";

// Made-up adapters: nothing here opens a connection.
const adapter = (address, internal = false) => [{ address, family: "IPv4", internal }];
const LAPTOP = {
  lo: adapter("127.0.0.1", true),
  docker0: adapter("172.17.0.1"),
  eth0: adapter("169.254.3.3"),
  wlan0: adapter("192.168.1.20"),
};
const listening = (address, publicUrl, adapters = LAPTOP) =>
  findAddresses({ address, port: 2567 }, publicUrl, adapters);

test("the LAN address is the one that a phone can reach", () => {
  expect(listening("::")).toEqual({ local: "http://localhost:2567", lan: "http://192.168.1.20:2567" });
});

test.each([
  ["localhost:2567", "http://192.168.1.20:2567"],
  ["127.0.0.1:2567", "http://192.168.1.20:2567"],
  ["[::1]:2567", "http://192.168.1.20:2567"],
  ["LOCALHOST:5173", "http://192.168.1.20:5173"],
  ["caves.example.org", "http://caves.example.org"],
  ['x"><script>', "http://192.168.1.20:2567"],
  ["user@elsewhere.test/path", "http://192.168.1.20:2567"],
  [undefined, "http://192.168.1.20:2567"],
])("a request to %s gets links to %s", (hostHeader, base) => {
  expect(linkBase(listening("0.0.0.0"), hostHeader)).toBe(base);
});

test("the public URL comes before all else", () => {
  expect(linkBase(listening("::", "https://example.org/caves"), "localhost:2567")).toBe("https://example.org/caves");
});

test("a server that no other device can reach does not claim a LAN address", () => {
  expect(linkBase(listening("127.0.0.1"), "localhost:2567")).toBe("http://localhost:2567");
  expect(linkBase(listening("::", undefined, { lo: LAPTOP.lo }), "localhost:2567")).toBe("http://localhost:2567");
});
