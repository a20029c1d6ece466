/** The well in our text format, for maps and for `simulate`. */
export const Tile = { wall: "#", empty: " ", rubble: ".", block: "O", falling: "P" } as const;
