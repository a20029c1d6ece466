import { glyphsOf } from "../parts/glyph.tsx";

const PATHS = {
  stepBack: "M13 7l-6 5 6 5zM17.5 7v10",
  stepOn: "M11 7l6 5-6 5zM6.5 7v10",
  lastEvent: "M11 7l-5 5 5 5M17.5 8.5l3 3.5-3 3.5-3-3.5z",
  nextEvent: "M13 7l5 5-5 5M6.5 8.5l3 3.5-3 3.5-3-3.5z",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  about: "M12 3a9 9 0 1 0 .01 0M12 11.5v5M12 7.7v.1",
} as const;

export const { GlyphButton: ReplayButton } = glyphsOf(PATHS);
