import type { JSX } from "preact";
import { SERVER_URL } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import "./site-links.css";

const LINKS = [
  { name: "edit", path: "edit", glyph: "plus" },
  { name: "gallery", path: "gallery", glyph: "levels" },
  { name: "records", path: "records", glyph: "cup" },
  { name: "runs", path: "runs", glyph: "clock" },
  { name: "tv", path: "tv", glyph: "eye" },
  { name: "openReplay", path: "replay", glyph: "play" },
] as const;

/** The ways to what has been made or played, or is being. */
export function SiteLinks({ without }: { without?: (typeof LINKS)[number]["name"] }): JSX.Element {
  const words = lateText().records.links;
  return (
    <nav class="site-links" aria-label={words.title}>
      {LINKS.filter(({ name }) => name !== without).map(({ name, path, glyph }) => (
        <PageLink key={name} to={new URL(path, SERVER_URL)}>
          <Glyph name={glyph} />
          {words[name]}
        </PageLink>
      ))}
    </nav>
  );
}
