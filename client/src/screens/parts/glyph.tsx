import type { JSX } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  help: "M8.5 8.8a3.5 3.5 0 1 1 5.2 3C12.6 12.5 12 13 12 14.5M12 18.8v.1",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5v5M9 14.5v5",
  sound: "M4 9.5h3L12 5v14l-5-4.5H4zM16 9a4.5 4.5 0 0 1 0 6M19 6.5a8.5 8.5 0 0 1 0 11",
  muted: "M4 9.5h3L12 5v14l-5-4.5H4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  fullScreen: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  levels: "M4.5 4.5h5.5V10H4.5zM14 4.5h5.5V10H14zM4.5 14H10v5.5H4.5zM14 14h5.5v5.5H14z",
  leave: "M10 4.5H5v15h5M10.5 12H20M16 8l4 4-4 4",
  clock: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 7.5V12l3 2",
  line: "M7 4h10L7 20h10z",
  eye: "M2.5 12Q12 0 21.5 12 12 24 2.5 12zM12 11.5v1",
  camera: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  heart: "M12 19.5C0 11 7 1.5 12 8c5-6.5 12 3 0 11.5z",
  skull: "M8 20v-3.5C1 12 5 3.5 12 3.5S23 12 16 16.5V20zM9 11.5v.1M15 11.5v.1M12 17.5V20",
  star: "M12 4l2.5 5.2 5.5.8-4 4 1 5.7-5-2.7-5 2.7L8 14l-4-4 5.5-.8z",
  cup: "M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4q0 5 4 5.5M16.5 6.5H20q0 5-4 5.5M12 14.5v5M8 19.5h8",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  drop: "M12 3.5v12M6.5 10.5l5.5 5.5 5.5-5.5M5 20.5h14",
  clockwise: "M19 15a7.5 7.5 0 1 1-1.5-8L20 9.5M20 4.5v5h-5",
  anticlockwise: "M5 15a7.5 7.5 0 1 0 1.5-8L4 9.5M4 4.5v5h5",
  cave: "M7.5 4.5h9L21 10l-9 10-9-10zM3.5 10h17",
  maze: "M9.5 4H18a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-3.5M4 4v14a2 2 0 0 0 2 2h3.5v-5.5M4 9.5h10.5v5",
  well: "M2.5 12h6.3V5.5h12.7V12h-6.3v6.5H2.5zM8.8 18.5V12h6.4V5.5",
} as const;

export type GlyphName = keyof typeof PATHS;

type GlyphButtonProps<Name> = JSX.IntrinsicElements["button"] & { glyph: Name; label: string };

interface Glyphs<Name> {
  /** A small picture beside or in place of a label, in the text's colour. */
  Glyph(props: { name: Name }): JSX.Element;
  GlyphButton(props: GlyphButtonProps<Name>): JSX.Element;
}

/** Pages that are fetched on demand bring their own strokes, so that a play link need not wait for them. */
export function glyphsOf<Name extends string>(paths: Readonly<Record<Name, string>>): Glyphs<Name> {
  const Glyph = ({ name }: { name: Name }): JSX.Element => (
    <svg class={`glyph glyph-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
  const GlyphButton = ({ glyph, label, ...attributes }: GlyphButtonProps<Name>): JSX.Element => (
    <button type="button" class="square" aria-label={label} title={label} {...attributes}>
      <Glyph name={glyph} />
    </button>
  );
  return { Glyph, GlyphButton };
}

export const { Glyph, GlyphButton } = glyphsOf(PATHS);
