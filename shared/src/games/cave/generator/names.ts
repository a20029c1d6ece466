// A cave is named for its theme and its layout. Each language's `caveNames` translates the words.

import type { Theme } from "../themes.ts";
import type { LayoutName } from "./layouts.ts";

export const MOODS: Readonly<Record<Theme, readonly string[]>> = {
  mine: ["Dusty", "Forgotten", "Copper", "Echoing", "Rusty", "Lamplit"],
  grove: ["Mossy", "Tangled", "Emerald", "Dripping", "Overgrown", "Misty"],
  frost: ["Frozen", "Silent", "Snowy", "Silver", "Wintry", "Moonlit"],
  crystal: ["Glittering", "Amethyst", "Starry", "Singing", "Glassy", "Dreaming"],
  ember: ["Smouldering", "Ashen", "Crimson", "Molten", "Smoky", "Scorched"],
};

export const PLACES: Readonly<Record<LayoutName, readonly string[]>> = {
  halls: ["halls", "cellars", "ruins"],
  strata: ["terraces", "ledges", "depths"],
  fangs: ["gorge", "cavern", "ravine"],
  tunnels: ["tunnels", "workings", "crossroads"],
};
