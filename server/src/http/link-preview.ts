// The card that a chat app shows for a link. Such apps run no script, so it must be in the HTML.

import type { Text } from "#shared/text/en.ts";
import { escapeHtml } from "./html.ts";

/** What a link is for. `path` is from the server's root. */
export interface Link {
  readonly kind: "home" | "play" | "watch";
  readonly path: string;
}

const SITE_NAME = "Cavemates";
const PICTURE = { path: "/brand/preview.jpg", width: 1200, height: 630 };

/** Open Graph and Twitter tags. Their addresses must be absolute, and start with `linkBase`. */
export function previewTags({ kind, path }: Link, linkBase: string, words: Text["page"]): string {
  const [title, description] = {
    home: [SITE_NAME, words.description],
    play: [words.invitation, words.invitationText],
    watch: [words.watching, words.watchingText],
  }[kind];
  const tags = {
    description,
    "og:type": "website",
    "og:site_name": SITE_NAME,
    "og:title": title,
    "og:description": description,
    "og:url": linkBase + path,
    "og:image": linkBase + PICTURE.path,
    "og:image:width": String(PICTURE.width),
    "og:image:height": String(PICTURE.height),
    "og:image:alt": words.previewAlt,
    "twitter:card": "summary_large_image",
    "twitter:title": title,
    "twitter:description": description,
    "twitter:image": linkBase + PICTURE.path,
    "twitter:image:alt": words.previewAlt,
  };
  return Object.entries(tags)
    .map(
      ([key, value]) =>
        `<meta ${key.startsWith("og:") ? "property" : "name"}="${key}" content="${escapeHtml(value)}" />`,
    )
    .join("\n    ");
}
