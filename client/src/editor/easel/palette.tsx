import type { JSX } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { Icon } from "../../screens/parts/icon.tsx";
import { SpriteSheet } from "../../views/sprite.ts";
import { contextOf } from "../../views/surface.ts";
import type { EditedGame } from "../draft/draft.ts";
import { codeOf } from "../draft/grid.ts";
import { editorText } from "../words.ts";
import { describeTile, GROUPS } from "./kinds.ts";
import { lookOf } from "./picture/art.ts";
import type { Art } from "./picture/look.ts";

const TILE_SIZE = 34;

interface PaletteProps {
  game: EditedGame;
  art: Art;
  chosen: string;
  onChoose: (tile: string) => void;
}

/** Radio buttons, so that it is one stop for the Tab key and the arrows go through it. */
export function Palette({ game, art, chosen, onChoose }: PaletteProps): JSX.Element {
  const words = editorText().easel;
  const list = useRef<HTMLFieldSetElement>(null);
  const paint = useCallback(
    (canvas: HTMLCanvasElement, sizePx: number, tile: string) => paintTile(canvas, sizePx, art, tile),
    [art],
  );
  useEffect(() => {
    list.current?.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  const { name, text } = describeTile(game, chosen, words);
  return (
    <div class="palette">
      <fieldset ref={list} class="tiles" aria-label={words.palette}>
        {GROUPS[game].map(({ id, kinds }) => [
          <p key={id} class="label">
            {words.groups[id]}
          </p>,
          kinds
            .flatMap(({ tiles }) => [...tiles])
            .map((tile) => {
              const about = describeTile(game, tile, words);
              return (
                <label key={tile} title={`${about.name}\n${about.text}`}>
                  <input
                    type="radio"
                    name="tile"
                    aria-label={about.name}
                    checked={tile === chosen}
                    onClick={() => onChoose(tile)}
                    // After a click, the keys are the picture's again.
                    onPointerUp={({ currentTarget }) => setTimeout(() => currentTarget.blur())}
                  />
                  <Icon paint={paint} of={tile} size={TILE_SIZE} />
                </label>
              );
            }),
        ])}
      </fieldset>
      <p class="tile-line" aria-live="polite">
        <strong>{name}</strong> {text}
      </p>
    </div>
  );
}

const sheets = new Map<number, SpriteSheet>();

function paintTile(canvas: HTMLCanvasElement, sizePx: number, art: Art, tile: string): void {
  const sheet = sheets.get(sizePx) ?? new SpriteSheet(sizePx);
  sheets.set(sizePx, sheet);
  const { ground, sprite } = lookOf(art, codeOf(tile));
  const pen = contextOf(Object.assign(canvas, { width: sizePx, height: sizePx }));
  pen.drawImage(sheet.get(ground?.texture ?? art.backdrop, 0), 0, 0);
  if (sprite) pen.drawImage(sheet.get(sprite, 0), 0, 0);
}
