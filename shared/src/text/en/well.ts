// The words of the well.

export const well = {
  well: {
    rows: "Rows",
    rubbleRows: "Rubble rows",
    pace: "Pace",
    pieces: "Pieces",
    controls: "Controls",
    goals: {
      endless: "Last as long as you can",
      rows: (count: number): string => (count === 1 ? "Clear a row" : `Clear ${count} rows`),
      rubble: (count: number): string => (count === 1 ? "Dig out a row of rubble" : `Dig out ${count} rows of rubble`),
      pace: (pace: number): string => `Starts at pace ${pace}`,
    },
    banner: {
      danger: "The stack is near the top. Keep the way in clear!",
      resized: (columns: number): string => `The well is now ${columns} columns wide.`,
      quickened: (pace: number): string => `Pace ${pace}: the pieces fall faster.`,
      four: (points: number): string => `Four at once, for ${points} points!`,
      blocked: (name: string): string => `${name}’s piece is in the way.`,
      toGo: (rows: number): string => (rows === 1 ? "One row to go!" : `${rows} rows to go!`),
    },
    titles: {
      gameOver: "Game over",
      dugOut: "Dug out!",
      rowsCleared: (count: number): string => (count === 1 ? "Row cleared!" : `${count} rows cleared!`),
    },
    noRoom: "A new piece had no room to come in.",
    noRoomForYou: "Your next piece had no room to come in.",
    noRoomFor: (name: string): string => `${name}’s next piece had no room to come in.`,
    signals: "Click or tap a cell to show where your piece is going, or use the keys for pings and emotes.",
    lessons: {
      fill: {
        title: "Fill a row",
        text: "Move and rotate your piece to fit. A full row clears, and every ten rows the pace quickens.",
      },
      drop: {
        title: "Trust the shadow",
        text: "It shows where your piece will land, and a hard drop sends it there. Your next piece waits above.",
      },
      slide: {
        title: "Slide it in",
        text: "A piece that has landed can move until its outline runs out. Tuck it under a ledge.",
      },
      four: {
        title: "Four at once",
        text: "One, two, three or four rows at once score 1, 4, 9 or 16. Keep a gap for the long bar.",
      },
      team: {
        title: "Build together",
        text: "Each player widens the well. Falling pieces block each other, but never lock in mid-air.",
      },
      top: { title: "Keep the top clear", text: "The game is over when a new piece has no room to come in." },
    },
  },
};
