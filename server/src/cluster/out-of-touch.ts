import { Refusal } from "#shared/net/protocol.ts";
import { HttpError } from "../http/errors.ts";

/** Redis or another server did not answer, so nothing is known: the room may well be there. */
export class OutOfTouch extends HttpError {
  constructor() {
    // With no reason and no Retry-After, a page takes it for an outage and keeps asking.
    super(Refusal.busy, "The servers cannot reach each other just now. Try again in a moment.");
  }
}
