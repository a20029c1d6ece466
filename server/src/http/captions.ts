// What the preview of each link says.

import { type CaveListing, isCaveId } from "#shared/net/caves.ts";
import { formatRunTime, type RunListing } from "#shared/net/runs.ts";
import { LANGUAGES, type Language } from "#shared/text/languages.ts";
import { LATE_WORDS } from "#shared/text/late.ts";
import { PREVIEW_WORDS } from "#shared/text/previews.ts";
import { type Caption, SITE_NAME } from "./link-preview.ts";

/** What a link is for. `path` is from the server's root. */
export interface Link {
  readonly kind: "home" | "play" | "watch" | "tv" | "records" | "replay" | "editor" | "gallery";
  readonly path: string;
  readonly run?: RunListing;
  readonly cave?: CaveListing;
}

export const HOME: Link = { kind: "home", path: "/" };

export function captionOf({ kind, run, cave }: Link, language: Language): Caption {
  if (cave) return caveCaption(cave, language);
  // A chat app fetches and keeps a preview, so it is told nothing of a hidden room.
  if (run && !run.hidden) return runCaption(run, language);
  const { page } = LANGUAGES[language];
  const { tv, records, replay } = LATE_WORDS[language].records.previews;
  const { editor, gallery } = PREVIEW_WORDS[language];
  return {
    editor,
    gallery,
    home: { title: SITE_NAME, description: page.description },
    play: { title: page.invitation, description: page.invitationText },
    watch: { title: page.watching, description: page.watchingText },
    tv,
    records,
    replay,
  }[kind];
}

function caveCaption(cave: CaveListing, language: Language): Caption {
  const words = PREVIEW_WORDS[language];
  const picture = { path: `/c/${cave.id}/preview.png`, alt: words.alt(cave) };
  return { title: words.title(cave), description: words.description(cave), picture };
}

function runCaption({ level, levelName, crew, outcome, ticks, score }: RunListing, language: Language): Caption {
  const { levels, home } = LANGUAGES[language];
  const words = LATE_WORDS[language].records.previews;
  const names = new Intl.ListFormat(language).format(crew.map(({ name, bot }) => (bot ? home.bot(name) : name)));
  return {
    title: words.runTitle(Object.hasOwn(levels, levelName) && !isCaveId(level) ? levels[levelName] : levelName),
    description: words[outcome === "won" ? "won" : "played"](
      names,
      formatRunTime(ticks),
      score.toLocaleString(language),
    ),
  };
}
