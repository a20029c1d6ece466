// Twice a second a server signs the roll in Redis and reads who else has.

import { log } from "../../log.ts";
import type { Attendee, Roll } from "../roll.ts";
import type { Link } from "./link.ts";
import type { Presence } from "./presence.ts";
import { type RedisRegister, SERVERS_KEY } from "./redis-register.ts";
import { inboxOf } from "./redis-switchboard.ts";

const EVERY_MS = 500;
/** A connection that comes and goes is one outage in the log, until it has held for this many calls. */
const CALLS_TO_RECOVER = 4;

interface Parts {
  readonly id: string;
  readonly name: string;
  readonly link: Link;
  readonly presence: Presence;
  readonly register: RedisRegister;
  readonly roll: Roll;
}

export class RollCall {
  private readonly names = new Map<string, string>();
  private beat = 0;
  private callsToRecover = 0;
  private isSweeping = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly parts: Parts) {
    const { link, presence, roll } = parts;
    for (const connection of [link.redis, presence.ear]) connection.on("close", () => roll.noteBreak());
  }

  keepOn(): void {
    this.timer = setTimeout(async () => {
      await this.hold().then(
        () => this.noteSuccess(),
        () => this.noteFailure(),
      );
      this.timer?.refresh();
    }, EVERY_MS).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  async hold(): Promise<void> {
    const { id, name, link, presence, register, roll } = this.parts;
    // The ping finds a listening connection that has died without a word.
    const [, isOnRoll] = await link.ask((redis) => Promise.all([presence.ear.ping(), redis.hexists(SERVERS_KEY, id)]));
    if (!isOnRoll) roll.noteBreak();
    const { breaks } = roll;
    // The rooms first: whoever sees our line takes them to be there.
    if (roll.isBroken) await register.restore();
    const signature = `${name} ${++this.beat}`;
    const [isNewLine, lines] = await link.ask((redis) =>
      Promise.all([redis.hset(SERVERS_KEY, id, signature), redis.hgetall(SERVERS_KEY)]),
    );
    const attendees = await this.attendeesIn(lines);
    // What was entered before a break in mid-call may be lost.
    if ((isNewLine && isOnRoll) || roll.breaks !== breaks) return roll.noteBreak();
    for (const goneId of roll.note(attendees, performance.now())) {
      log.info({ server: this.names.get(goneId) }, "A server has left the cluster");
      this.names.delete(goneId);
    }
    link.payDebts();
    this.sweep().catch(() => {});
  }

  private async attendeesIn(lines: Record<string, string>): Promise<Attendee[]> {
    const { id: ownId, link, roll } = this.parts;
    const others = Object.entries(lines).filter(([id]) => id !== ownId);
    if (others.length === 0) return [];
    const channelsAndCounts = await link.ask((redis) => redis.pubsub("NUMSUB", ...others.map(([id]) => inboxOf(id))));
    return others.map(([id, signature], i) => {
      const [name, beat] = signature.split(" ");
      if (roll.statusOf(id) !== "gone") this.names.set(id, name);
      return { id, beat, isListening: Number(channelsAndCounts[2 * i + 1]) > 0 };
    });
  }

  /** One server is enough for it. */
  private async sweep(): Promise<void> {
    const { id, register, roll } = this.parts;
    if (this.isSweeping || roll.those("here").some((other) => other < id)) return;
    this.isSweeping = true;
    try {
      for (const goneId of roll.those("gone")) await register.sweepUpAfter(goneId);
    } finally {
      this.isSweeping = false;
    }
  }

  private noteSuccess(): void {
    if (this.callsToRecover > 0 && --this.callsToRecover === 0) log.warn("Redis is back.");
  }

  private noteFailure(): void {
    const { link, roll } = this.parts;
    roll.noteBreak();
    if (this.callsToRecover === 0 && this.timer) {
      log.warn({ fault: link.fault }, "Redis is out of reach. Rounds go on, but other servers' rooms cannot be found.");
    }
    this.callsToRecover = CALLS_TO_RECOVER;
  }
}
