import { z } from "zod";
import { MAX_DIFFICULTY } from "#shared/core/level.ts";
import { toOneLine } from "#shared/core/plain-text.ts";
import { ACCESS_KINDS, type Command, MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { EMOTES, PINGS } from "#shared/net/signals.ts";

/** The longest names a level, by an id that is a path. */
export const MAX_COMMAND_BYTES = 1024;

export const playerName = z
  .string()
  .transform(toOneLine)
  .refine((name) => name !== "" && [...name].length <= MAX_NAME_LENGTH);

const command: z.ZodType<Command> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: playerName }),
  z.object({ type: z.literal("sit"), seat: z.int().min(0) }),
  z.object({ type: z.literal("ping"), kind: z.enum(PINGS), at: z.int() }),
  z.object({ type: z.literal("emote"), kind: z.enum(EMOTES) }),
  z.object({ type: z.literal("pick"), level: z.string(), difficulty: z.int().min(1).max(MAX_DIFFICULTY).optional() }),
  z.object({ type: z.literal("vote"), wantsRetry: z.boolean() }),
  z.object({ type: z.enum(["kick", "handOver"]), socketId: z.string() }),
  z.object({ type: z.literal("lock"), isLocked: z.boolean() }),
  z.object({ type: z.literal("access"), access: z.enum(ACCESS_KINDS) }),
  z.object({ type: z.literal("houseRules"), friendlyStun: z.boolean() }),
  z.object({ type: z.enum(["standUp", "sitDown", "stay", "addBot", "start", "next", "pause", "resume"]) }),
]);

/** Gives nothing for anything but a well-formed command. */
export function decodeCommand(bytes: Uint8Array): Command | undefined {
  if (bytes.length > MAX_COMMAND_BYTES) return undefined;
  try {
    return command.safeParse(JSON.parse(new TextDecoder().decode(bytes))).data;
  } catch {
    return undefined;
  }
}
