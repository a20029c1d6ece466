/** How a maze looks and sounds. It never affects play. */
export const THEMES = ["dusk", "hedge", "lagoon", "candy", "frost", "ember"] as const;
export type Theme = (typeof THEMES)[number];
