// The card that a chat app shows for a link. Such apps run no script, so it must be in the HTML.

import { escapeHtml } from "./html.ts";

export interface Caption {
  readonly title: string;
  readonly description: string;
  /** In place of the game's, and of the same size. */
  readonly picture?: { readonly path: string; readonly alt: string };
}

export const SITE_NAME = "Cavemates";
export const PICTURE = { path: "/brand/preview.jpg", width: 1200, height: 630 };

/** Open Graph and Twitter tags. Their addresses must be absolute, and start with `linkBase`. */
export function previewTags(caption: Caption, linkBase: string, path: string, usualAlt: string): string {
  const { title, description, picture = { path: PICTURE.path, alt: usualAlt } } = caption;
  const tags = {
    description,
    "og:type": "website",
    "og:site_name": SITE_NAME,
    "og:title": title,
    "og:description": description,
    "og:url": linkBase + path,
    "og:image": linkBase + picture.path,
    "og:image:width": String(PICTURE.width),
    "og:image:height": String(PICTURE.height),
    "og:image:alt": picture.alt,
    "twitter:card": "summary_large_image",
    "twitter:title": title,
    "twitter:description": description,
    "twitter:image": linkBase + picture.path,
    "twitter:image:alt": picture.alt,
  };
  return Object.entries(tags)
    .map(
      ([key, value]) =>
        `<meta ${key.startsWith("og:") ? "property" : "name"}="${key}" content="${escapeHtml(value)}" />`,
    )
    .join("\n    ");
}
