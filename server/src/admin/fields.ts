// What the admin's requests are made of.

import { z } from "zod";
import { toOneLine } from "#shared/core/plain-text.ts";
import { MAX_ADDRESS_LENGTH, MAX_RULING_MINUTES, MAX_SEARCH_LENGTH } from "#shared/net/admin.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { MAX_ANNOUNCEMENT_LENGTH, MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { RUN_ID } from "#shared/net/runs.ts";
import { countedAddress } from "../guard/address.ts";

const MAX_ROOM_ID_LENGTH = 64;

const line = (maxLength: number): z.ZodType<string> =>
  z
    .string()
    .transform(toOneLine)
    .refine((text) => text !== "" && [...text].length <= maxLength, `it must have 1 to ${maxLength} characters`);

export const address = z
  .string()
  .trim()
  .max(MAX_ADDRESS_LENGTH)
  .transform(countedAddress)
  .pipe(z.string({ error: "it must be an IPv4 address, an IPv6 address or an IPv6 /64" }));
export const announcement = line(MAX_ANNOUNCEMENT_LENGTH);
export const caveId = z.string().refine(isCaveId, "it must be the id of a published cave");
export const minutes = z.int().min(1).max(MAX_RULING_MINUTES);
export const name = line(MAX_NAME_LENGTH);
export const roomId = z.string().max(MAX_ROOM_ID_LENGTH);
export const runId = z.string().regex(RUN_ID, "it must be the id of a replay");
export const search = z.string().max(MAX_SEARCH_LENGTH).default("");
