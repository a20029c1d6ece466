import type { ComponentChildren, JSX } from "preact";
import { SERVER_URL } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { settings } from "../../settings.ts";
import { Logo } from "../parts/logo.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { useTitle } from "../parts/title.ts";
import { Tools } from "../parts/tools.tsx";
import { SiteLinks } from "./site-links.tsx";
import "./ledger.css";

/** The frame of a page that lists runs. */
export function Ledger({ page, children }: { page: "records" | "runs"; children: ComponentChildren }): JSX.Element {
  const title = lateText().records.links[page];
  useTitle(title);
  return (
    <main class="ledger" data-page={page}>
      <header>
        <PageLink to={SERVER_URL} class="to-home">
          <Logo />
        </PageLink>
        <Tools game={settings().game} />
        <h1>{title}</h1>
        <SiteLinks here={page} />
      </header>
      {children}
    </main>
  );
}
