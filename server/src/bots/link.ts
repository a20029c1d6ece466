import { UserError } from "../user-error.ts";

/** A room, and how to come into it. */
export interface RoomLink {
  /** With any path under which the server is published, and no slash at the end. */
  readonly serverUrl: string;
  readonly route: "play" | "watch";
  readonly key: { readonly code: string } | { readonly id: string };
}

export function parseLink(text: string): RoomLink {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, prefix, kind, key] = /^(.*)\/(r|watch)\/([\w-]+)\/?$/i.exec(url?.pathname ?? "") ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !key) {
    throw new UserError(
      "That is not a room's link. A play link looks like http://localhost:2567/r/ABC123, and a watch link has /watch/ in place of /r/.",
    );
  }
  const serverUrl = url.origin + prefix;
  return kind.toLowerCase() === "r"
    ? { serverUrl, route: "play", key: { code: key } }
    : { serverUrl, route: "watch", key: { id: key } };
}
