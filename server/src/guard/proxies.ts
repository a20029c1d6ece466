import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddress from "proxy-addr";
import { quote } from "#shared/core/plain-text.ts";
import { log } from "../log.ts";
import { UserError } from "../user-error.ts";
import { countedAddress } from "./address.ts";

const NAMED_RANGES = ["loopback", "linklocal", "uniquelocal"];
const FORWARDING_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded"];
/** Some proxies add the caller's port. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;
/** Of a connection that closed before it was asked. */
const UNKNOWN_ADDRESS = "unknown";

/** What a request was sent to, as its sender sees it. The host is whatever they wrote. */
export interface Destination {
  readonly host: string;
  readonly isSecure: boolean;
}

/** The proxies that the host has named. Forwarding headers from anyone else are ignored. */
export class Proxies {
  private readonly trusts: (address: string, hop: number) => boolean;
  private hasWarned = false;

  constructor(names: readonly string[]) {
    checkProxyNames(names);
    this.trusts = proxyAddress.compile([...names]);
  }

  includes(address: string | undefined): boolean {
    return address !== undefined && this.trusts(address, 0);
  }

  /** The last hop that is not a named proxy: whatever comes before that in the header, the caller wrote. */
  callerOf(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress;
    const forwarded = this.includes(peer) ? proxyAddress(request, this.trusts).replace(WITH_PORT, "$1$2") : undefined;
    const peerAddress = countedAddress(peer ?? "") ?? UNKNOWN_ADDRESS;
    if (forwarded !== undefined) return countedAddress(forwarded) ?? peerAddress;
    if (!this.hasWarned && FORWARDING_HEADERS.some((name) => name in request.headers)) this.warn(peer);
    return peerAddress;
  }

  destinationOf({ socket, headers }: IncomingMessage): Destination {
    const forwarded = (name: string): string =>
      this.includes(socket.remoteAddress)
        ? String(headers[name] ?? "")
            .split(",")[0]
            .trim()
        : "";
    return {
      host: forwarded("x-forwarded-host") || (headers.host ?? ""),
      isSecure: forwarded("x-forwarded-proto").toLowerCase() === "https",
    };
  }

  private warn(from: string | undefined): void {
    this.hasWarned = true;
    log.warn(
      { from },
      "Forwarding headers were ignored. If they are from your proxy, name it with --trust-proxy, or everyone behind it shares one address's limits and bans",
    );
  }
}

export function checkProxyNames(names: readonly string[] = []): void {
  const wrong = names.find((name) => !isProxyName(name));
  if (wrong === undefined) return;
  const forms = `addresses like 10.0.0.5, subnets like 172.16.0.0/12, or one of ${NAMED_RANGES.join(", ")}`;
  throw new UserError(`--trust-proxy: ${quote(wrong)} names no proxy. Give ${forms}.`);
}

function isProxyName(name: string): boolean {
  try {
    proxyAddress.compile(name);
  } catch {
    return false;
  }
  // The library would take a count of hops, such as "1", for the address 0.0.0.1.
  return NAMED_RANGES.includes(name) || isIP(name.split("/")[0]) !== 0;
}
