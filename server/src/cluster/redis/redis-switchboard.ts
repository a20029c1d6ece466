// Each server listens on one channel, so a call is two messages. Colyseus's own calls subscribe anew for each answer.

import { log } from "../../log.ts";
import { OutOfTouch } from "../out-of-touch.ts";
import type { Answerer, Switchboard } from "../peers.ts";
import type { Roll } from "../roll.ts";
import { DEADLINE_MS } from "./link.ts";
import type { Presence } from "./presence.ts";

interface Request {
  readonly serial: number;
  readonly from: string;
  readonly topic: string;
  readonly question: unknown;
}

interface Reply {
  readonly serial: number;
  readonly answer?: unknown;
  readonly hasFailed?: boolean;
}

export function inboxOf(serverId: string): string {
  return `cavemates:inbox:${serverId}`;
}

export class RedisSwitchboard implements Switchboard {
  private readonly answerers = new Map<string, Answerer<never, unknown>>();
  private readonly awaited = new Map<number, (reply: Reply) => void>();
  private serial = 0;

  constructor(
    readonly name: string,
    readonly id: string,
    private readonly presence: Presence,
    private readonly roll: Roll,
  ) {}

  get count(): number {
    return 1 + this.roll.those("here").length;
  }

  open(): Promise<void> {
    return this.presence.listen(inboxOf(this.id), (message: Request | Reply | null) => {
      if (typeof message !== "object" || message === null) return;
      if ("topic" in message) void this.serve(message);
      else this.awaited.get(message.serial)?.(message);
    });
  }

  share<Question, Answer>(
    topic: string,
    answer: Answerer<Question, Answer>,
  ): (question: Question) => Promise<Answer[]> {
    this.answerers.set(topic, answer);
    return async (question) => {
      const calls = Promise.allSettled(this.roll.those("here").map((id) => this.call<Answer>(id, topic, question)));
      const own = await answer(question);
      return [own, ...(await calls).flatMap((call) => (call.status === "fulfilled" ? [call.value] : []))];
    };
  }

  offer<Question, Answer>(
    topic: string,
    answer: Answerer<Question, Answer>,
  ): (serverId: string, question: Question) => Promise<Answer | undefined> {
    this.answerers.set(topic, answer);
    return async (serverId, question) => {
      if (serverId === this.id) return answer(question);
      return (await this.hasGone(serverId)) ? undefined : this.call<Answer>(serverId, topic, question);
    };
  }

  /** One that is not on the roll has either only just started, or left it long ago. */
  private async hasGone(serverId: string): Promise<boolean> {
    const status = this.roll.statusOf(serverId);
    return status ? status === "gone" : (await this.presence.deliver(inboxOf(serverId), {})) === 0;
  }

  private call<Answer>(serverId: string, topic: string, question: unknown): Promise<Answer> {
    const serial = ++this.serial;
    return new Promise((resolve, reject) => {
      const finish = ({ answer, hasFailed }: Reply): void => {
        clearTimeout(timer);
        this.awaited.delete(serial);
        if (hasFailed) reject(new OutOfTouch());
        else resolve(answer as Answer);
      };
      const fail = (): void => finish({ serial, hasFailed: true });
      const timer = setTimeout(fail, DEADLINE_MS);
      this.awaited.set(serial, finish);
      const request: Request = { serial, from: this.id, topic, question };
      this.presence.deliver(inboxOf(serverId), request).then((listeners) => listeners > 0 || fail(), fail);
    });
  }

  /** A topic is unknown while this server starts, or if it runs another version. */
  private async serve({ serial, from, topic, question }: Request): Promise<void> {
    const answerer = this.answerers.get(topic);
    let reply: Reply = { serial, hasFailed: true };
    try {
      if (answerer) reply = { serial, answer: await answerer(question as never) };
    } catch (error) {
      log.error({ topic, err: error }, "Another server's question could not be answered");
    }
    await this.presence.publish(inboxOf(from), reply);
  }
}
