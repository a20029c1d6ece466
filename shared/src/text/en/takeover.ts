export const takeover = {
  button: "Take over from here",
  about: "Opens a room at this moment, to try a better ending with friends. The run is not ranked.",
  opening: "Opening a room…",
  takenOverAt: (time: string): string => `Taken over at ${time}.`,
  unranked: "Every try starts from this moment, and is not ranked.",
  problems: {
    settled: "The ending is already decided. Go back to take over.",
    gone: "The server no longer has this replay. Download it, and open the file.",
    tooBig: "This replay is too big to take over.",
    unplayable: "The server cannot play this replay up to here.",
    busy: "The server is busy. Try again in a moment.",
    noServer: "The server cannot be reached. Is it still running?",
  },
};
