import { isIPv4, isIPv6 } from "node:net";

const IPV6_GROUPS = 8;
const IPV4_MAPPED = "0:0:0:0:0:ffff";

/**
 * An IP address as limits and bans count it, or nothing if it is none. IPv6 counts by its /64, all of which
 * one household is given. What it gives, it takes again unchanged.
 */
export function countedAddress(text: string): string | undefined {
  if (isIPv4(text)) return text;
  const bare = text.replace(/(%.*|\/64)$/, "");
  if (!isIPv6(bare)) return undefined;
  const short = shortForm(bare);
  if (short === "::1") return short;
  const groups = groupsOf(short);
  if (groups.slice(0, 6).join(":") !== IPV4_MAPPED) return `${shortForm(`${groups.slice(0, 4).join(":")}::`)}/64`;
  const [high, low] = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return [high >> 8, high & 255, low >> 8, low & 255].join(".");
}

/** Lower case, all in hexadecimal, and with no leading zeros. */
function shortForm(ipv6: string): string {
  return new URL(`http://[${ipv6}]`).hostname.slice(1, -1);
}

function groupsOf(short: string): string[] {
  const [head, tail = []] = short.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(IPV6_GROUPS - head.length - tail.length).fill("0"), ...tail];
}
