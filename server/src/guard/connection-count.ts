import type { Socket } from "node:net";

/** Counts open connections, in all and by address. */
export class ConnectionCount {
  private readonly addresses = new Map<Socket, string>();
  private readonly counts = new Map<string, number>();

  get size(): number {
    return this.addresses.size;
  }

  countOf(address: string): number {
    return this.counts.get(address) ?? 0;
  }

  /** It counts until it closes. */
  add(socket: Socket, address: string): void {
    if (socket.destroyed || this.addresses.has(socket)) return;
    this.addresses.set(socket, address);
    this.counts.set(address, this.countOf(address) + 1);
    socket.once("close", () => this.remove(socket));
  }

  remove(socket: Socket): void {
    const address = this.addresses.get(socket);
    if (address === undefined) return;
    this.addresses.delete(socket);
    if (this.countOf(address) > 1) this.counts.set(address, this.countOf(address) - 1);
    else this.counts.delete(address);
  }
}
