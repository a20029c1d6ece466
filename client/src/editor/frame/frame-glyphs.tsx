import type { JSX } from "preact";

/** Strokes on a square of 24, like those of `screens/parts/glyph.tsx`, which every page loads. */
const PATHS = {
  drafts: "M3.5 19V5.5h6l2 2.5h9v11z",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  copy: "M9 9h11v11H9zM15 5H5v10",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  panel: "M4 5h16v14H4zM8 9.5h8M8 14.5h5",
} as const;

export function FrameGlyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type FrameButtonProps = JSX.IntrinsicElements["button"] & { glyph: keyof typeof PATHS; label: string };

export function FrameButton({ glyph, label, ...attributes }: FrameButtonProps): JSX.Element {
  return (
    <button type="button" class="square" aria-label={label} title={label} {...attributes}>
      <FrameGlyph name={glyph} />
    </button>
  );
}
