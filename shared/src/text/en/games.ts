// The words that the shared screens say differently in each game. The games are offered in this order.

function counted(count: number | string, thing: string): string {
  return `${count} ${thing}${String(count) === "1" ? "" : "s"}`;
}

/** What differs only in the name for a game's levels. */
function about(level: string): Record<"picture" | "pick" | "next" | "all" | "loose" | "noMatch" | "thisOne", string> {
  return {
    picture: `The ${level}`,
    pick: `Pick a ${level}`,
    next: `Next ${level}`,
    all: `All ${level}s`,
    loose: `More ${level}s`,
    noMatch: `No ${level} matches.`,
    thisOne: `This ${level}`,
  };
}

export const games = {
  games: {
    cave: {
      ...about("cave"),
      title: "Cave",
      tagline: "Dig for diamonds together. Mind the rocks.",
      playNow: "Dig now",
      again: "Retry",
      voteAgain: "Vote to retry",
      allDone: "That was the last cave. Well dug!",
      player: "Digger",
      players: (count: number | string): string => counted(count, "digger"),
      /** In an imported cave, a quota of 0 or less counts back from all that there are. */
      goal: (quota: number, isImported = false): string =>
        !isImported || quota > 0 ? counted(quota, "diamond") : `all diamonds${quota < 0 ? ` but ${-quota}` : ""}`,
    },
    maze: {
      ...about("maze"),
      title: "Maze",
      tagline: "Eat the coins together. Mind the ghosts.",
      playNow: "Run now",
      again: "Retry",
      voteAgain: "Vote to retry",
      allDone: "That was the last maze. Well run!",
      player: "Player",
      players: (count: number | string): string => counted(count, "player"),
      goal: (quota: number): string => counted(quota, "coin"),
    },
    well: {
      ...about("well"),
      title: "Well",
      tagline: "Stack the blocks together. Mind the gaps.",
      playNow: "Stack now",
      again: "Play again",
      voteAgain: "Vote to play again",
      allDone: "That was the last well. Nicely stacked!",
      player: "Player",
      players: (count: number | string): string => counted(count, "player"),
      goal: (quota: number): string => (quota > 0 ? counted(quota, "row") : "Endless"),
    },
  },
};
