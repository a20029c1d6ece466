import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SIDE } from "#shared/core/state.ts";
import { MIN_SIDE } from "#shared/core/tile-map.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { editorText } from "../words.ts";
import type { Hand } from "./tools/hand.ts";
import { resized } from "./tools/resizing.ts";

const SIDES = ["width", "height"] as const;

export function ResizeDialog({ hand, onClose }: { hand: Hand; onClose: () => void }): JSX.Element {
  const words = editorText().easel.resize;
  const { grid } = hand.bench.draft;
  const [size, setSize] = useState({ width: String(grid.width), height: String(grid.height) });
  const [anchor, setAnchor] = useState(0);
  const submit = (event: Event): void => {
    event.preventDefault();
    const wanted = { width: Number(size.width), height: Number(size.height) };
    hand.commit(resized(grid, wanted, { x: (anchor % 3) / 2, y: Math.floor(anchor / 3) / 2 }));
    onClose();
  };
  return (
    <Dialog title={words.title} class="resize-dialog" onClose={onClose}>
      <form onSubmit={submit}>
        {SIDES.map((side) => (
          <label key={side}>
            {words[side]}
            <input
              type="number"
              required
              min={MIN_SIDE}
              max={MAX_SIDE}
              value={size[side]}
              onInput={({ currentTarget }) => setSize({ ...size, [side]: currentTarget.value })}
            />
          </label>
        ))}
        <label>
          {words.keep}
          <select value={anchor} onChange={({ currentTarget }) => setAnchor(Number(currentTarget.value))}>
            {words.anchors.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p class="quiet">{words.about(MIN_SIDE, MAX_SIDE)}</p>
        <button type="submit" class="primary">
          {words.confirm}
        </button>
      </form>
    </Dialog>
  );
}
