import type { Request } from "express";
import { OutOfTouch } from "../cluster/out-of-touch.ts";
import type { Guard } from "../guard/guard.ts";
import { isCode, tidyCode } from "../rooms/room-code.ts";

/** Looks a room's code up. One that cannot be looked up counts as wrong, or guessing would be free while Redis is down. */
export async function guessCode<Found>(
  guard: Guard,
  request: Request,
  typed: string,
  find: () => Promise<Found | undefined>,
  isTheirs?: (found: Found) => Promise<boolean>,
): Promise<Found | undefined> {
  const code = tidyCode(typed);
  if (!isCode(code)) return undefined;
  let doubt: OutOfTouch | undefined;
  const noteDoubt = (error: unknown): undefined => {
    if (!(error instanceof OutOfTouch)) throw error;
    doubt = error;
  };
  const found = await guard.guess(request, code, () => find().catch(noteDoubt), isTheirs);
  if (doubt) throw doubt;
  return found;
}
