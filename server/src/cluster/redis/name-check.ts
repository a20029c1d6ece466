import { setTimeout as delay } from "node:timers/promises";
import { UserError } from "../../user-error.ts";
import type { Membership } from "../settings.ts";
import { DEADLINE_MS } from "./link.ts";
import type { Presence } from "./presence.ts";

interface Word {
  readonly from: string;
  readonly isQuestion: boolean;
}

/**
 * Throws if a running server has this name, and from now on answers for it. It takes an answer
 * to count as running, since Redis may still hold the connection of a machine that has died.
 */
export async function takeName({ name, redis }: Membership, id: string, presence: Presence): Promise<void> {
  // Channels are common to all the databases of a Redis.
  const channel = `cavemates:name:${redis.db}:${name}`;
  let noteRival: (isTaken: true) => void;
  const rival = new Promise<boolean>((resolve) => {
    noteRival = resolve;
  });
  await presence.listen(channel, (word: Word | null) => {
    if (word?.from === id) return;
    noteRival(true);
    if (word?.isQuestion) void presence.publish(channel, { from: id, isQuestion: false } satisfies Word);
  });
  const listeners = await presence.deliver(channel, { from: id, isQuestion: true } satisfies Word);
  if (listeners > 1 && (await Promise.race([rival, delay(DEADLINE_MS, false)]))) {
    throw new UserError(`A server named "${name}" is already running in this cluster. Choose another --server-name.`);
  }
}
