import { Refusal } from "#shared/net/protocol.ts";
import { HttpError } from "../http/errors.ts";

/** Redis or another server did not answer, so nothing is known: the room may well be there. */
export class OutOfTouch extends HttpError {
  constructor() {
    super(Refusal.busy, "The servers cannot reach each other just now. Try again in a moment.", "busy", 1);
  }
}
