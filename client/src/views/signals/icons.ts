// The picture of each signal, for the canvas and the page alike. Each has an outline of its own, to need no colour.

import type { Signal } from "#shared/net/signals.ts";
import { oval, star } from "../pen.ts";

/** Paths on a square of 24. */
export interface SignalIcon {
  /** Filled with the colour, and outlined. */
  readonly body: string;
  readonly colour: string;
  /** Lines on top of that. */
  readonly marks?: string;
}

export const ICON_UNITS = 24;
export const ICON_LINE = 1.9;

export const ICONS: Readonly<Record<Signal["kind"], SignalIcon>> = {
  here: {
    body: "M12 22.5C8 17.5 4.5 14 4.5 9.5a7.5 7.5 0 0 1 15 0c0 4.5-3.5 8-7.5 13z",
    colour: "#ffffff",
    marks: oval(12, 9.5, 2.4),
  },
  wait: {
    body: "M5.5 2.5h13v3L14 12l4.5 6.5v3h-13v-3L10 12 5.5 5.5z",
    colour: "#bfeaff",
    marks: "M10 6.5h4l-2 2.5zM10 19h4",
  },
  danger: { body: "M12 1.5l10.5 18.5h-21z", colour: "#ff6a55", marks: "M12 8.5v4.5M12 16.6v.1" },
  go: { body: "M2.5 4h5l6 8-6 8h-5l6-8zM11.5 4h5l6 8-6 8h-5l6-8z", colour: "#a5ffb4" },
  thanks: { body: "M12 21.5C-4 11 5-2.5 12 7c7-9.5 16 4 0 14.5z", colour: "#ff6f91" },
  sorry: {
    body: oval(12, 12, 10),
    colour: "#a9d8ff",
    marks: "M6.5 9l3-1.5M17.5 9l-3-1.5M8.8 12v.1M15.2 12v.1M9 17q3-2.6 6 0",
  },
  laugh: {
    body: oval(12, 12, 10),
    colour: "#ffd84d",
    marks: "M6.5 9.5l1.8-2 1.8 2M13.9 9.5l1.8-2 1.8 2M7.5 13h9a4.5 4.8 0 0 1-9 0z",
  },
  cheer: {
    body: star(12, 13, 5, 11.2, 5.6),
    colour: "#ffb62e",
    marks: "M10.3 11.5v.1M13.7 11.5v.1M10.5 14.8q1.5 1.2 3 0",
  },
};
