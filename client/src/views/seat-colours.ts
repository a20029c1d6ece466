export const SEAT_COLOURS: readonly string[] = [
  "#ffc233",
  "#4db5ff",
  "#6fdc5a",
  "#ff7ab8",
  "#b591ff",
  "#ff7a45",
  "#3fe0c5",
  "#f2ede4",
];
