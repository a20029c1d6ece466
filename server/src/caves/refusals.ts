import { HttpError } from "../http/errors.ts";

const REFUSALS = {
  unknown: [404, "There is no such cave: the link is wrong."],
  removed: [410, "The host of this server has removed that cave.", "removed"],
  notYours: [403, 'That cave was not published with this "owner".', "notYours"],
  publishingOff: [403, "The host of this server has switched publishing off.", "publishingOff"],
  barredName: [403, "The host of this server has barred that author's name. Choose another.", "barredName"],
  tooManyCaves: [429, "This address has sent too many caves. Try again later.", "tooManyCaves"],
  galleryFull: [507, "This server has no room for more caves. Its host can make some.", "galleryFull"],
  busy: [503, "This server is checking its limit of caves. Try again in a moment.", "busy"],
} as const satisfies Record<string, readonly [status: number, message: string, reason?: HttpError["reason"]]>;

export function caveRefusal(kind: keyof typeof REFUSALS, retryAfterSeconds?: number): HttpError {
  const [status, message, reason] = REFUSALS[kind];
  return new HttpError(status, message, reason, retryAfterSeconds);
}
