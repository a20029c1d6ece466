// What a fallen digger leaves and becomes. The variant of each is the seat.

import { Face, head, headVariant } from "../../diggers/heads.ts";
import { fill, glow, INK, line, outlined, oval, placed, solid } from "../../pen.ts";
import { SEAT_COLOURS } from "../../seat-colours.ts";
import { type Sprite, spanning } from "../../sprite.ts";

const BRASS = "#b98a4e";

export const lantern: Sprite = (pen, seat) => {
  const [handle, glass] = ["M11.5 9a4.5 5.5 0 1 1 9 0", "M11 11.5h10q6 6.5 0 13.5H11q-6-7 0-13.5z"];
  line(pen, INK, 3.4, handle);
  line(pen, "#f3e3c3", 1.4, handle);
  outlined(pen, SEAT_COLOURS[seat], glass);
  // A veil over all the glass, so that only a digger has exactly its seat's colour.
  fill(pen, "#ffffff18", glass);
  glow(pen, "#ffffff", 16, 19, 6, 0.6);
  fill(pen, "#ffffff", "M16 13.5q3.8 5 2.8 7.5a3 3 0 0 1-5.6 0q-1-2.5 2.8-7.5z");
  solid(pen, BRASS, "M13 8h6l3.5 3.8h-13z", 1.2);
  solid(pen, BRASS, "M11 25h10l1.5 3.3h-13z", 1.2);
};

export const lanternLight: Sprite = spanning(3.5, (pen, seat) => glow(pen, SEAT_COLOURS[seat], 16, 16, 56, 0.55));

/** The digger's own head, paled, on a sheet. It is drawn see-through. */
export const ghost: Sprite = spanning(1.5, (pen, seat) => {
  const sheet = "M8 17h17q3 8-1 14l-3.5-2.5L16 32.5 12.5 29q-4 4-10 2Q8 26 8 17z";
  solid(pen, SEAT_COLOURS[seat], sheet + oval(27, 22.5, 3, 2.2));
  placed(pen, 0, -3.2, 0, 1, () => head(pen, headVariant(seat, Face.ahead)));
  pen.globalCompositeOperation = "source-atop";
  fill(pen, "#f4fbff40", oval(16, 16, 40));
  glow(pen, "#ffffff", 15, 33, 15, 0.9);
  pen.globalCompositeOperation = "destination-over";
  // A dark rim inside the pale glow, so that it shows on snow as well as in a tunnel.
  line(pen, "#1b2a5a", 3.6, sheet);
  glow(pen, "#1b2a5a", 16, 12, 21, 0.9);
  glow(pen, "#cfeaff", 16, 16, 24, 0.9);
  pen.globalCompositeOperation = "source-over";
});

export const heart: Sprite = spanning(0.5, (pen, size) =>
  placed(pen, 16, 16, 0.3 * (size - 1), 1 - 0.15 * size, () =>
    solid(pen, "#ff8fa8", "M0-2.5C1.5-6 6-5 6-1.5 6 1.5 2 4 0 6-2 4-6 1.5-6-1.5-6-5-1.5-6 0-2.5z", 1),
  ),
);
