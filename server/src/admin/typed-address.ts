import { isIP, isIPv6 } from "node:net";

/** An IPv4 address, an IPv6 address or its /64, as limits and bans count it. Nothing for anything else. */
export function readAddress(typed: string): string | undefined {
  const text = typed.trim();
  const network = text.replace(/\/64$/, "");
  const ip = isIPv6(network) ? network : text;
  return isIP(ip) ? ip : undefined;
}
