import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { caveAddress, editorAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { ListPage } from "../lists/list-page.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { type Browsing, browsingIn, queryOf } from "./browsing.ts";
import { Gallery } from "./gallery.tsx";

export function GalleryPage(): JSX.Element {
  const [browsing, setBrowsing] = useState(() => browsingIn(new URLSearchParams(location.search)));
  const browse = (next: Browsing): void => {
    history.replaceState(history.state, "", `${location.pathname}?${queryOf(next)}`);
    setBrowsing(next);
  };
  return (
    <ListPage page="gallery">
      <Gallery
        browsing={browsing}
        onBrowse={browse}
        offersGames
        wrap={({ id }, card) => (
          <PageLink to={caveAddress(id)} class="level-card">
            {card}
          </PageLink>
        )}
      >
        <PageLink to={editorAddress()} class="primary">
          {lateText().records.links.edit}
        </PageLink>
      </Gallery>
    </ListPage>
  );
}
