// Making rooms here, and reaching them wherever they are: one look in the register, and one call to their server.

import { CloseCode } from "colyseus";
import { PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { Contest } from "../cluster/contest.ts";
import { OutOfTouch } from "../cluster/out-of-touch.ts";
import type { Answerer } from "../cluster/peers.ts";
import { serverOf } from "../cluster/register.ts";
import type { CellUse, GameRoom, RoomSettings } from "./game-room.ts";
import { entryOf, OwnRooms, type Reception, type RoomEntry, type RoomKey } from "./own-rooms.ts";
import type { RoomReport } from "./report.ts";
import { isCode, makeCode, tidyCode } from "./room-code.ts";
import { publicCodeOf } from "./room-list.ts";
import type { Visitor } from "./venue.ts";

const ROOM_ID = /^[\w-]{1,32}$/;

export type RoomChoices = Omit<RoomSettings, "code">;

/** Makes a room if the caller may have one. */
export type Permit = (make: () => Promise<RoomEntry>) => Promise<RoomEntry>;

export interface BudgetedRoom extends RoomEntry, CellUse {}

/** Asks a server about a room that it may have. */
type Call<Extra, Answer> = (serverId: string, question: [RoomKey, Extra]) => Promise<Answer | undefined>;

/** A search gives nothing only if there is no such room. While that cannot be known, it throws OutOfTouch. */
export class Directory {
  private readonly own: OwnRooms;
  private readonly reopenings = new Contest();
  private readonly calls;

  constructor(
    private readonly cluster: Cluster,
    private readonly rooms: ReadonlySet<GameRoom>,
  ) {
    this.own = new OwnRooms(cluster, rooms);
    this.calls = {
      entry: this.offer("entry", entryOf),
      // During an upgrade, a server of another version does not answer this, and the proxy tries the next.
      admit: this.offer(`admit.${PROTOCOL_VERSION}`, (room, visitor: Visitor) => this.own.admit(room, visitor)),
      report: this.offer("report", (room) => {
        const report = room.report();
        return { report, code: publicCodeOf(room, report) };
      }),
      snapshot: this.offer("snapshot", (room) => Buffer.from(room.snapshot() ?? []).toString("base64")),
    };
  }

  /** Always on this server, which has the generated cave or the replay's moment at hand. */
  async createRoom(choices: RoomChoices): Promise<RoomEntry> {
    let code = makeCode();
    while (this.own.find({ code }) || !(await this.claim(code))) code = makeCode();
    return this.own.make({ ...choices, code });
  }

  /** The room that has this code, which is a new one if none has. So a lost room's play link leads to its heir. */
  reopen(code: string, choose: () => Promise<RoomChoices>, permit: Permit): Promise<RoomEntry> {
    return this.reopenings.findOrMake(this.cluster.register, {
      key: code,
      seek: (serverId) => this.askAt(serverId, this.calls.entry, [{ code }, null]),
      prepare: async () => {
        const choices = await choose();
        return () =>
          permit(() => this.own.make({ ...choices, code })).catch((error: unknown) => {
            this.cluster.register.release(code);
            throw error;
          });
      },
    });
  }

  findByCode(code: string): Promise<RoomEntry | undefined> {
    return this.ask(this.calls.entry, { code }, null);
  }

  findById(id: string): Promise<RoomEntry | undefined> {
    return this.ask(this.calls.entry, { id }, null);
  }

  /** Reserves a socket, unless the room refuses. */
  admit(key: RoomKey, visitor: Visitor): Promise<Reception | undefined> {
    return this.ask(this.calls.admit, key, visitor);
  }

  /** With the code if anyone may know it. */
  reportOn(id: string): Promise<{ report: RoomReport; code?: string } | undefined> {
    return this.ask(this.calls.report, { id }, null);
  }

  async snapshotOf(id: string): Promise<Uint8Array | undefined> {
    const snapshot = await this.ask(this.calls.snapshot, { id }, null);
    return snapshot ? Buffer.from(snapshot, "base64") : undefined;
  }

  /** Those of this server that count against its budget of cells, the oldest first. */
  budgetedRooms(): BudgetedRoom[] {
    return [...this.rooms].flatMap((room) => {
      const use = room.cellUse();
      return use ? [{ ...entryOf(room), ...use }] : [];
    });
  }

  /** One of this server. */
  closeRoom({ id }: RoomEntry): void {
    this.own.find({ id })?.shut(CloseCode.CONSENTED);
  }

  private offer<Answer, Extra = null>(
    topic: string,
    answer: (room: GameRoom, extra: Extra) => Answer | Promise<Answer>,
  ): Call<Extra, Answer> {
    const answerHere: Answerer<[RoomKey, Extra], Answer | undefined> = async ([key, extra]) => {
      if ("code" in key) await this.reopenings.settled(key.code);
      const room = this.own.find(key);
      return room && answer(room, extra);
    };
    return this.cluster.peers.offer(`room.${topic}`, answerHere);
  }

  private async ask<Extra, Answer>(
    call: Call<Extra, Answer>,
    given: RoomKey,
    extra: Extra,
  ): Promise<Answer | undefined> {
    const key = "code" in given ? { code: tidyCode(given.code) } : given;
    if ("code" in key ? !isCode(key.code) : !ROOM_ID.test(key.id)) return undefined;
    return this.askAt(await this.serverWith(key), call, [key, extra]);
  }

  private async askAt<Extra, Answer>(
    serverId: string | undefined,
    call: Call<Extra, Answer>,
    question: [RoomKey, Extra],
  ): Promise<Answer | undefined> {
    const answer = serverId === undefined ? undefined : await call(serverId, question);
    if (answer === undefined) await this.cluster.register.confirmComplete();
    return answer;
  }

  /** This server's own rooms need no Redis. */
  private async serverWith(key: RoomKey): Promise<string | undefined> {
    const { peers, register } = this.cluster;
    if (this.own.find(key)) return peers.id;
    if ("id" in key) return register.serverOfRoom(key.id);
    const claim = await register.claimOn(key.code);
    return claim && serverOf(claim);
  }

  /** Rooms open without Redis too. Even among 25,000 others, a random code is free 99.99% of the time. */
  private async claim(code: string): Promise<boolean> {
    const { register } = this.cluster;
    try {
      return await register.claim(code);
    } catch (error) {
      if (!(error instanceof OutOfTouch)) throw error;
      register.assume(code);
      return true;
    }
  }
}
