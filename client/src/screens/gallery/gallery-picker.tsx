// The gallery as a part of the lobby's picker.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lateText } from "../../late-text.ts";
import type { Browsing } from "./browsing.ts";
import { Gallery } from "./gallery.tsx";

const SHELVES = ["own", "players"] as const;
export type ShelfName = (typeof SHELVES)[number];

export function ShelfTabs({
  chosen,
  onChoose,
}: {
  chosen: ShelfName;
  onChoose: (name: ShelfName) => void;
}): JSX.Element {
  const words = lateText().gallery.shelves;
  return (
    <fieldset class="game-tabs shelves" aria-label={words.label}>
      {SHELVES.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {words[name]}
        </button>
      ))}
    </fieldset>
  );
}

interface GalleryPickerProps {
  game: string;
  chosenId: string;
  onPick: (levelId: string) => void;
}

export function GalleryPicker({ game, chosenId, onPick }: GalleryPickerProps): JSX.Element {
  const [browsing, setBrowsing] = useState<Browsing>({ order: "new", game, page: 1 });
  return (
    <Gallery
      browsing={browsing}
      onBrowse={setBrowsing}
      wrap={({ id }, card) => (
        <button type="button" class="level-card" aria-pressed={id === chosenId} onClick={() => onPick(id)}>
          {card}
        </button>
      )}
    />
  );
}
