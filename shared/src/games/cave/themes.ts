import { hashText } from "../../core/hash.ts";

/** How a cave looks and sounds. It never affects play. */
export const THEMES = ["mine", "grove", "frost", "crystal", "ember"] as const;
export type Theme = (typeof THEMES)[number];

/** A cave that names no theme gets one from its name, so that a set has variety and each cave keeps its look. */
export function themeOf({ theme, name }: { readonly theme?: Theme; readonly name: string }): Theme {
  return theme ?? THEMES[hashText(name) % THEMES.length];
}
