// What signals are drawn with. A variant is a seat, or for an icon its place in `KINDS`.

import { EMOTES, PINGS } from "#shared/net/signals.ts";
import { fill, INK, line, outlined, oval, placed } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { SPRITE_UNITS, type Sprite, spanning } from "../sprite.ts";
import { ICON_LINE, ICON_UNITS, ICONS } from "./icons.ts";

export const KINDS = [...PINGS, ...EMOTES];

const CORNERS = "M-1 8v-9h9M24-1h9v9M33 24v9h-9M8 33h-9v-9";
const BUBBLE = "M11 1.5h10q9.5 0 9.5 9.5v10q0 9.5-9.5 9.5H11q-9.5 0-9.5-9.5V11q0-9.5 9.5-9.5z";

export const icon: Sprite = (pen, index) => {
  const { body, colour, marks } = ICONS[KINDS[index]];
  placed(pen, 0, 0, 0, SPRITE_UNITS / ICON_UNITS, () => {
    fill(pen, colour, body);
    line(pen, INK, ICON_LINE, body + (marks ?? ""));
  });
};

/** Round the cell rather than on it, so that whatever is there still shows. */
export const corners: Sprite = spanning(1.3, (pen, seat) => {
  line(pen, INK, 5.4, CORNERS);
  line(pen, SEAT_COLOURS[seat], 3, CORNERS);
});

export const pingBadge: Sprite = (pen, seat) => outlined(pen, SEAT_COLOURS[seat], oval(16, 16, 14.8));

export const emoteBubble: Sprite = (pen, seat) => {
  outlined(pen, SEAT_COLOURS[seat], BUBBLE);
  placed(pen, 2.4, 2.4, 0, 0.85, () => fill(pen, "#fffaf0", BUBBLE));
};

/** It points right. */
export const tail: Sprite = (pen, seat) => outlined(pen, SEAT_COLOURS[seat], "M11 9l13 7-13 7z");
