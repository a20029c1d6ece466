import type { Load } from "../load.ts";
import type { Closing } from "../rooms/closing.ts";
import { Allowance, type Clock, MINUTE_MS } from "./allowance.ts";
import type { Limits } from "./limits.ts";
import { A_WHILE_SECONDS, refusal } from "./refusals.ts";

interface OpenRoom {
  readonly roomId: string;
}

export interface Capacity {
  readonly rooms: ReadonlySet<OpenRoom>;
  readonly load: Pick<Load, "busyShare">;
  readonly closing: Pick<Closing, "hasBegun">;
}

/** Decides whether there may be one more room. */
export class NewRooms {
  private readonly allowance: Allowance;
  private readonly makers = new WeakMap<OpenRoom, string>();
  /** The maker of each room that is being made. */
  private readonly underWay: string[] = [];

  constructor(
    private readonly limits: Limits,
    private readonly server: Capacity,
    nowMs: Clock,
  ) {
    this.allowance = new Allowance(limits.maxNewRooms, MINUTE_MS, nowMs);
  }

  check(address: string): void {
    const { maxRooms, maxLoad, maxRoomsPerAddress } = this.limits;
    const { rooms, load, closing } = this.server;
    if (closing.hasBegun) throw refusal("closing", A_WHILE_SECONDS);
    const isOverworked = maxLoad < 100 && load.busyShare >= maxLoad / 100;
    if (isOverworked || rooms.size + this.underWay.length >= maxRooms) throw refusal("busy", A_WHILE_SECONDS);
    if (this.countMadeBy(address) >= maxRoomsPerAddress) throw refusal("tooManyRooms", A_WHILE_SECONDS);
    const seconds = this.allowance.secondsToWait(address);
    if (seconds > 0) throw refusal("tooManyRooms", seconds);
  }

  async open<Made extends { readonly id: string }>(address: string, make: () => Promise<Made>): Promise<Made> {
    this.check(address);
    this.allowance.spend(address);
    this.underWay.push(address);
    try {
      const made = await make();
      for (const room of this.server.rooms) if (room.roomId === made.id) this.makers.set(room, address);
      return made;
    } finally {
      this.underWay.splice(this.underWay.indexOf(address), 1);
    }
  }

  idsMadeBy(address: string): string[] {
    return [...this.server.rooms].filter((room) => this.makers.get(room) === address).map(({ roomId }) => roomId);
  }

  private countMadeBy(address: string): number {
    return this.idsMadeBy(address).length + this.underWay.filter((maker) => maker === address).length;
  }
}
