// A selection goes to the system's clipboard as rows of tiles, so it can be pasted in another draft, or in text.

import { MAX_SIDE } from "#shared/core/state.ts";
import { type Draft, READERS } from "../../draft/draft.ts";
import { type Grid, gridOf, rowsOf } from "../../draft/grid.ts";
import type { Lens } from "../picture/lens.ts";
import type { Hand } from "../tools/hand.ts";
import { Selection } from "../tools/selection.ts";
import { isForPicture } from "./keys.ts";

let lastCopied: string | undefined;

/** Such cells are pasted as cells, even if they make a whole level. */
export function wasCopiedHere(text: string): boolean {
  return text.replaceAll("\r\n", "\n") === lastCopied;
}

/** Gives the way to stop. */
export function listenToClipboard(hand: Hand, lens: Lens): () => void {
  const { bench } = hand;
  const onCopy = (event: ClipboardEvent): void => {
    if (!hand.selection || !isForPicture(event, bench) || getSelection()?.toString()) return;
    event.preventDefault();
    lastCopied = rowsOf(hand.selection.piece).join("\n");
    event.clipboardData?.setData("text/plain", lastCopied);
    if (event.type === "cut") hand.clearSelection();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const piece = isForPicture(event, bench) && pieceIn(event.clipboardData?.getData("text/plain") ?? "", bench.draft);
    if (!piece) return;
    event.preventDefault();
    const { x, y } = lens.visible;
    hand.select(Selection.pasted(bench.draft.grid, piece, hand.cursor ?? { x: x + 1, y: y + 1 }));
  };
  const listening = new AbortController();
  const options = { signal: listening.signal };
  window.addEventListener("copy", onCopy, options);
  window.addEventListener("cut", onCopy, options);
  window.addEventListener("paste", onPaste, options);
  return () => listening.abort();
}

/** Nothing unless all of it is tiles of this game. */
function pieceIn(text: string, { game }: Pick<Draft, "game">): Grid | undefined {
  const rows = text.replace(/\r?\n$/, "").split(/\r?\n/, MAX_SIDE + 1);
  const width = Math.max(...rows.map(({ length }) => length));
  if (width === 0 || width > MAX_SIDE || rows.length > MAX_SIDE) return undefined;
  return [...rows.join("")].every((tile) => READERS[game].tiles.includes(tile)) ? gridOf(rows, width) : undefined;
}
