// Where a server can be reached, and which of its addresses goes into a link.

import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { Site } from "./site.ts";

export interface Addresses {
  readonly local: string;
  /** Missing when no other device can reach the server directly. */
  readonly lan?: string;
  readonly publicUrl?: string;
}

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

const EVERY_ADDRESS = /^(0\.0\.0\.0|::)$/;
const THIS_MACHINE = /^(.+\.localhost|localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|tun|tap|utun|wg|zt|tailscale)|vmware|vmnet|vbox|virtual/i;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

export function findAddresses(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  publicUrl?: string,
  interfaces: Interfaces = networkInterfaces(),
): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (EVERY_ADDRESS.test(address)) {
    const lanHost = findLanHost(interfaces);
    return { local: urlOf("localhost"), lan: lanHost && urlOf(lanHost), publicUrl };
  }
  const local = urlOf(address);
  return { local, lan: THIS_MACHINE.test(new URL(local).hostname) ? undefined : local, publicUrl };
}

/** The start of the links in the answer to a request. */
export function linkBaseFor({ addresses, guard }: Site, request: IncomingMessage): string {
  const { host, isSecure } = guard.destinationOf(request);
  return linkBase(addresses(), host, isSecure);
}

/** The start of a link for whoever asked at `hostHeader`, such that it works on a friend's device. */
export function linkBase({ local, lan, publicUrl }: Addresses, hostHeader = "", isSecure = false): string {
  if (publicUrl) return publicUrl;
  if (!/^[\w.:[\]-]+$/.test(hostHeader) || !URL.canParse(`http://${hostHeader}`)) return lan ?? local;
  const url = new URL(`${isSecure ? "https" : "http"}://${hostHeader}`);
  if (lan && THIS_MACHINE.test(url.hostname)) url.hostname = new URL(lan).hostname;
  return url.origin;
}

function findLanHost(interfaces: Interfaces): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL_ADAPTER.test(name) ? 2 : 0) + (HOME_NETWORK.test(address) ? 0 : 1),
      })),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt).at(0)?.address;
}
