// The words for picking a cave, and how it went.

export const caves = {
  caves: {
    pick: "Pick a cave",
    search: "Search by name, set or author",
    searchHint: "Search",
    set: "Set",
    all: "All caves",
    loose: "Cavemates",
    onlyNew: "Not yet cleared",
    progress: (cleared: number, all: number): string => `${cleared} of ${all} cleared`,
    best: (score: string): string => `Cleared, best ${score}`,
    noMatch: "No cave matches.",
    more: (count: number): string => `Show more (${count})`,
    failed: "The host’s caves did not load. Try again",
    credit: (set: string, author: string): string => [set, author && `by ${author}`].filter(Boolean).join(" "),
    partOfSet: (count: number, size: number): string =>
      `${count} of ${size} caves. The others need things that Cavemates does not have.`,
    team: (sizes: string): string => `for ${sizes}`,
    quota: (count: number): string => `${count} ${count === 1 ? "diamond" : "diamonds"}`,
    allBut: (count: number): string => (count === 0 ? "all diamonds" : `all diamonds but ${count}`),
    difficulty: "Difficulty",
    difficultyOf: (chosen: number, all: number): string => `Difficulty ${chosen} of ${all}`,
  },

  loading: {
    busy: "Loading…",
    failed: "Part of the game did not load. Check your connection.",
    reload: "Reload the page",
  },

  result: {
    titles: { won: "Cave cleared!", dead: "The whole team is down", deadAlone: "Down and out", timeout: "Out of time" },
    timeLeft: "Time left",
    newBest: "Your best score in this cave!",
    noRecord: "A shield saved someone who was away, so this round sets no record.",
    allDone: "That was the last cave. Well dug!",
    contributions: "What each digger did",
    columns: { digger: "Digger", diamonds: "Diamonds", dug: "Dug", pushes: "Pushes", deaths: "Deaths" },
  },
};
