import { glyphsOf } from "../../screens/parts/glyph.tsx";

const PATHS = {
  drafts: "M3.5 19V5.5h6l2 2.5h9v11z",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  copy: "M9 9h11v11H9zM15 5H5v10",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  line: "M5 19L19 5",
  rectangle: "M4.5 6h15v12h-15z",
  fill: "M11 4l7 7-7 7-7-7zM4.5 11h13M20 16.5v3",
  scatter: "M6 6v.1M14 5v.1M19 10v.1M10 11v.1M5 16v.1M15 15v.1M10 19.5v.1M19.5 19v.1",
  eyedropper: "M4 20l1.5-5 8-8L17 10.5l-8 8zM12 5.5l6.5 6.5M15.5 8.5l4-4",
  select: "M4.5 8V4.5H8M16 4.5h3.5V8M19.5 16v3.5H16M8 19.5H4.5V16M12 4.5v.1M12 19.5v.1M4.5 12v.1M19.5 12v.1",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  pan: "M12 3.5v17M3.5 12h17M9.5 6L12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5L3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5",
  mirrorAcross: "M12 3.5v17M8 8l-5 8h5zM16 8l5 8h-5z",
  mirrorDown: "M3.5 12h17M8 8l8-5v5zM8 16l8 5v-5z",
  resize: "M4.5 11.5h8v8h-8zM4.5 7V4.5H7M17 19.5h2.5V17M14 4.5h5.5V10M19 5l-4 4",
  minus: "M5 12h14",
  rewind: "M11.5 6.5L4 12l7.5 5.5zM20 6.5L12.5 12l7.5 5.5z",
  stepBack: "M6 5.5v13M18.5 6L10 12l8.5 6z",
  stepOn: "M18 5.5v13M5.5 6L14 12l-8.5 6z",
  solve: "M9.5 20.5h5M9.5 17c0-3-3.5-4-3.5-7.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 7.5z",
  friends: "M9 4.5a3.3 3.3 0 1 0 .01 0M3 19.5c0-7 12-7 12 0M16.5 5a3 3 0 0 1 0 6M18 14.5q3 1.5 3 5",
  publish: "M12 16V4M6.5 9.5L12 4l5.5 5.5M5 20.5h14",
  panel: "M4 5h16v14H4zM8 9.5h8M8 14.5h5",
} as const;

export const { Glyph: FrameGlyph, GlyphButton: FrameButton } = glyphsOf(PATHS);
