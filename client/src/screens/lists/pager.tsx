import type { JSX } from "preact";
import { lateText } from "../../late-text.ts";
import { GlyphButton } from "../parts/glyph.tsx";

interface PagerProps {
  page: number;
  hasMore: boolean | undefined;
  onTurn: (page: number) => void;
}

export function Pager({ page, hasMore, onTurn }: PagerProps): JSX.Element | null {
  const words = lateText().gallery;
  if (page === 1 && !hasMore) return null;
  return (
    <div class="actions pager">
      <GlyphButton glyph="left" label={words.earlier} disabled={page === 1} onClick={() => onTurn(page - 1)} />
      <span role="status">{words.page(page)}</span>
      <GlyphButton glyph="right" label={words.later} disabled={!hasMore} onClick={() => onTurn(page + 1)} />
    </div>
  );
}
