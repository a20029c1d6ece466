import type { Request, RequestHandler } from "express";
import { HttpError } from "../http/errors.ts";
import type { Site } from "../http/site.ts";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];
const FOR_MEDIA_OR_STYLE = /^(image\/|audio\/|video\/|text\/css)/i;

/** The API reads any content type as JSON, so a form on another site could otherwise act from a visitor's address. */
export function refuseCrossSite(site: Site): RequestHandler {
  return (request, _response, next) => {
    if (SAFE_METHODS.includes(request.method) || isOurs(site, request)) return next();
    throw new HttpError(403, "A page of another site may not send this. If it is this server's, set --public-url.");
  };
}

/** Whether a page wants it as a picture, a frame or the like. Over plain HTTP a browser gives only some of them away. */
export function isForPartOfPage({ headers }: Request): boolean {
  const purpose = headers["sec-fetch-dest"];
  return purpose === undefined ? FOR_MEDIA_OR_STYLE.test(headers.accept ?? "") : purpose !== "document";
}

/** A script sends neither header. A browser sends the first only over HTTPS. */
function isOurs({ guard, addresses }: Site, request: Request): boolean {
  const { "sec-fetch-site": relation, origin } = request.headers;
  if (relation !== undefined) return relation === "same-origin" || relation === "none";
  if (origin === undefined) return true;
  // Some browsers hide even our own origin. Another site would need our consent to send JSON, and never gets it.
  if (!URL.canParse(origin)) return Boolean(request.is("json"));
  const { host, hostname } = new URL(origin);
  const { publicUrl } = addresses();
  // A proxy may leave the port out.
  const isSameHost = [host, hostname].includes(guard.destinationOf(request).host.toLowerCase());
  return isSameHost || (publicUrl !== undefined && new URL(publicUrl).host === host);
}
