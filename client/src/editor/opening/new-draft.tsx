import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { Thumbnail } from "../../screens/parts/thumbnail.tsx";
import { ChooseFile } from "../../screens/replay/file-page.tsx";
import { finderFor } from "../../screens/room/picker/search.ts";
import { shelf } from "../../sources/shelf.ts";
import { levelText, text } from "../../text.ts";
import { READERS } from "../draft/draft.ts";
import { editorText } from "../words.ts";
import { blank } from "./blank.ts";
import { fromLevel } from "./from-server.ts";
import { offersInFile } from "./from-text.ts";
import type { Opener } from "./opener.ts";
import { Paged } from "./paged.tsx";

/** All that a draft can start from. */
export function NewDraft({ opener: { open, isBusy } }: { opener: Opener }): JSX.Element {
  const words = editorText().shell.starting;
  return (
    <>
      <div class="beginnings">
        <section>
          <h3>{words.blank}</h3>
          {(["cave", "maze"] as const).map((game) => (
            <button key={game} type="button" onClick={() => open(blank(game))}>
              <Glyph name={game} />
              {words.blanks[game]}
            </button>
          ))}
        </section>
        <section>
          <h3>{words.generated}</h3>
          {text.endless.difficulties.map((name, index) => (
            <button
              key={name}
              type="button"
              disabled={isBusy}
              onClick={() => open(fromLevel(`endless/${index + 1}/1`))}
            >
              {name}
            </button>
          ))}
        </section>
        <section>
          <h3>{words.file}</h3>
          <ChooseFile label={words.chooseFile} onFile={(file) => open(offersInFile(file))} />
          <small>{words.aboutFiles}</small>
        </section>
      </div>
      <p class="gem" role="status">
        {isBusy && text.loading.busy}
      </p>
      <Levels onChoose={(id) => open(fromLevel(id))} />
    </>
  );
}

function Levels({ onChoose }: { onChoose: (id: string) => void }): JSX.Element {
  const words = editorText().shell.starting;
  const [listings, setListings] = useState(shelf.listings);
  const [query, setQuery] = useState("");
  useEffect(() => void shelf.refresh().then(() => setListings(shelf.listings)), []);
  const find = useMemo(() => finderFor(listings.filter(({ game }) => game in READERS)), [listings]);
  const found = find(query);
  return (
    <>
      <div class="level-search">
        <h3>{words.level}</h3>
        <input
          type="search"
          aria-label={text.picker.search}
          placeholder={text.picker.searchHint}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      <Paged key={query} class="cards" items={found}>
        {({ id, name, chapter = "", set }) => (
          <button type="button" class="level-card" onClick={() => onChoose(id)}>
            <Thumbnail id={id} difficulty={1} />
            <bdi>{levelText(name)}</bdi>
            <small>
              <bdi>{set?.name ?? levelText(chapter)}</bdi>
            </small>
          </button>
        )}
      </Paged>
      {found.length === 0 && <p class="quiet">{words.noneFound}</p>}
    </>
  );
}
