import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SERVER_URL } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";
import { Logo } from "../parts/logo.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { useTitle } from "../parts/title.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { SiteLinks } from "./site-links.tsx";
import "./list-page.css";

interface ListPageProps {
  page: "records" | "runs" | "gallery";
  /** Of the one thing that it shows. Its page's link then leads back to all of them. */
  subject?: string;
  children: ComponentChildren;
}

/** The frame of a page that lists runs or caves. */
export function ListPage({ page, subject, children }: ListPageProps): JSX.Element {
  const title = lateText().records.links[page];
  const [isSetting, setSetting] = useState(false);
  useTitle(subject || title);
  return (
    <main class="list-page" data-page={page}>
      <header>
        <PageLink to={SERVER_URL} class="to-home">
          <Logo />
        </PageLink>
        <h1>{title}</h1>
        <GlyphButton glyph="settings" label={text.settings.title} onClick={() => setSetting(true)} />
      </header>
      <div class="entries">{children}</div>
      <SiteLinks without={subject === undefined ? page : undefined} />
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}
