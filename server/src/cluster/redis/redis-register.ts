import { matchMaker } from "colyseus";
import { OutOfTouch } from "../out-of-touch.ts";
import { type Claim, type Register, serverOf } from "../register.ts";
import type { Roll } from "../roll.ts";
import { type Driver, ROOMS_KEY } from "./driver.ts";
import type { Link } from "./link.ts";

/** Each server's name and beat, by its id. */
export const SERVERS_KEY = "cavemates:servers";
const CLAIMS_KEY = "cavemates:claims";
const PAGE_SIZE = 500;

const SET_IF_FREE_OR_STALE = `
  local held = redis.call('hget', KEYS[1], ARGV[1])
  if held and held ~= ARGV[3] then return 0 end
  redis.call('hset', KEYS[1], ARGV[1], ARGV[2])
  return 1`;
const DELETE_IF_UNCHANGED = `
  for i = 1, #ARGV, 2 do
    if redis.call('hget', KEYS[1], ARGV[i]) == ARGV[i + 1] then redis.call('hdel', KEYS[1], ARGV[i]) end
  end`;

/** Redis holds only a copy: each server knows its own rooms and claims, and can enter them again. */
export class RedisRegister implements Register {
  private readonly held = new Map<string, Claim>();
  private serial = 0;

  constructor(
    private readonly serverId: string,
    private readonly link: Link,
    private readonly driver: Driver,
    private readonly roll: Roll,
  ) {}

  async serverOfRoom(roomId: string): Promise<string | undefined> {
    return (await this.link.ask(() => this.driver.findOne({ roomId })))?.processId;
  }

  async claimOn(key: string): Promise<Claim | undefined> {
    return ((await this.link.ask((redis) => redis.hget(CLAIMS_KEY, key))) as Claim | null) ?? undefined;
  }

  async claim(key: string, stale?: Claim): Promise<boolean> {
    const claim = this.newClaim();
    try {
      const isWon = await this.link.ask((redis) =>
        redis.eval(SET_IF_FREE_OR_STALE, 1, CLAIMS_KEY, key, claim, stale ?? ""),
      );
      if (isWon) this.held.set(key, claim);
      return Boolean(isWon);
    } catch (error) {
      // It may have been written all the same.
      this.withdraw(key, claim);
      throw error;
    }
  }

  assume(key: string): void {
    this.held.set(key, this.newClaim());
    // The next roll call then restores all that is held.
    this.roll.noteBreak();
  }

  release(key: string): void {
    const claim = this.held.get(key);
    this.held.delete(key);
    if (claim) this.withdraw(key, claim);
  }

  /** If our own line is missing, Redis has been emptied since the last roll call. */
  async confirmComplete(): Promise<void> {
    const isOnRoll = await this.link.ask((redis) => redis.hexists(SERVERS_KEY, this.serverId));
    if (!isOnRoll || !this.roll.isComplete) throw new OutOfTouch();
  }

  /** Enters all that this server has. */
  async restore(): Promise<void> {
    this.link.payDebts();
    await this.link.ask(() => matchMaker.restoreMissingRoomCaches());
    if (this.held.size > 0) await this.link.ask((redis) => redis.hset(CLAIMS_KEY, this.held));
  }

  /** Its line goes last, since that tells a server which was only cut off to enter its rooms again. */
  async sweepUpAfter(serverId: string): Promise<void> {
    await this.deleteWhere(CLAIMS_KEY, (claim) => serverOf(claim as Claim) === serverId);
    await this.deleteWhere(ROOMS_KEY, (room) => room.includes(`"processId":"${serverId}"`));
    await matchMaker.stats.excludeProcess(serverId);
    await this.link.ask((redis) => redis.hdel(SERVERS_KEY, serverId));
  }

  private newClaim(): Claim {
    return `${this.serverId} ${++this.serial}`;
  }

  private withdraw(key: string, claim: Claim): void {
    this.link.insist((redis) => redis.eval(DELETE_IF_UNCHANGED, 1, CLAIMS_KEY, key, claim));
  }

  private async deleteWhere(hash: string, isDoomed: (value: string) => boolean): Promise<void> {
    let cursor = "0";
    do {
      const [next, page] = await this.link.ask((redis) => redis.hscan(hash, cursor, "COUNT", PAGE_SIZE));
      const doomed = page.flatMap((value, i) => (i % 2 === 1 && isDoomed(value) ? [page[i - 1], value] : []));
      if (doomed.length > 0) await this.link.ask((redis) => redis.eval(DELETE_IF_UNCHANGED, 1, hash, ...doomed));
      cursor = next;
    } while (cursor !== "0");
  }
}
