// What the preview of each link says.

import { formatRunTime, type RunListing } from "#shared/net/runs.ts";
import { LANGUAGES, type Language } from "#shared/text/languages.ts";
import { LATE_WORDS } from "#shared/text/late.ts";
import { type Caption, SITE_NAME } from "./link-preview.ts";

/** What a link is for. `path` is from the server's root. */
export interface Link {
  readonly kind: "home" | "play" | "watch" | "tv" | "records" | "replay";
  readonly path: string;
  readonly run?: RunListing;
}

export const HOME: Link = { kind: "home", path: "/" };

export function captionOf({ kind, run }: Link, language: Language): Caption {
  // A chat app fetches and keeps a preview, so it is told nothing of a hidden room.
  if (run && !run.hidden) return runCaption(run, language);
  const { page } = LANGUAGES[language];
  const { tv, records, replay } = LATE_WORDS[language].records.previews;
  return {
    home: { title: SITE_NAME, description: page.description },
    play: { title: page.invitation, description: page.invitationText },
    watch: { title: page.watching, description: page.watchingText },
    tv,
    records,
    replay,
  }[kind];
}

function runCaption({ levelName, crew, outcome, ticks, score }: RunListing, language: Language): Caption {
  const { levels, home } = LANGUAGES[language];
  const words = LATE_WORDS[language].records.previews;
  const names = new Intl.ListFormat(language).format(crew.map(({ name, bot }) => (bot ? home.bot(name) : name)));
  return {
    title: words.runTitle(Object.hasOwn(levels, levelName) ? levels[levelName] : levelName),
    description: words[outcome === "won" ? "won" : "played"](
      names,
      formatRunTime(ticks),
      score.toLocaleString(language),
    ),
  };
}
