// The words for picking a level, and how it went.

export const picker = {
  picker: {
    search: "Search by name, chapter, set or author",
    searchHint: "Search",
    set: "Set",
    onlyNew: "Not yet cleared",
    progress: (cleared: number, all: number): string => `${cleared} of ${all} cleared`,
    best: (score: string): string => `Cleared, best ${score}`,
    bestScore: (score: string): string => `Best ${score}`,
    bestTime: (time: string): string => `Best time ${time}`,
    more: (count: number): string => `Show more (${count})`,
    failed: "The host’s levels did not load. Try again",
    credit: (set: string, author: string): string => [set, author && `by ${author}`].filter(Boolean).join(" "),
    partOfSet: (count: number, size: number): string =>
      `${count} of ${size} caves. The others need things that Cavemates does not have.`,
    anyTeam: "Alone or together",
    team: (players: string): string => `For ${players}`,
    teamOfAtLeast: (count: number): string => `Needs ${count} or more`,
    lacking: (players: string): string => `You are ${players} short`,
    turns: (seats: number, people: number): string =>
      `This game has ${seats} seats, so the ${people} of you take turns.`,
    difficulty: "Difficulty",
    difficultyOf: (chosen: number, all: number): string => `Difficulty ${chosen} of ${all}`,
  },

  stars: {
    goals: { win: "Cleared", par: "Within par", lives: "No life spent" },
    count: (earned: number, all: number): string => `${earned} of ${all} stars`,
    earned: "Star earned",
    missed: "Star missed",
    earnedBefore: "Earned before",
    par: (time: string): string => `Par ${time}`,
    againstPar: (time: string, par: string): string => `${time}, par ${par}`,
    livesSpent: (count: number): string => `${count} spent`,
  },

  endless: {
    daily: "Daily cave",
    aboutDaily: "The same for everyone today",
    dailyDone: "The next daily cave comes at midnight UTC.",
    title: "Endless",
    about: (diggers: number): string =>
      `A new cave each time, made for ${diggers} ${diggers === 1 ? "digger" : "diggers"}`,
    difficulties: ["Gentle", "Easy", "Medium", "Hard", "Fierce"],
    stages: {
      making: "Making a cave, and checking that it can be won…",
      refused: "The server could not make a cave just now. Try again.",
      unreachable: "The server makes these caves, and it did not answer. Try again.",
    },
  },

  /** The first and the second word of a generated cave's name, by their English. The two are joined as they are. */
  caveNames: { moods: {}, places: {} } as Readonly<Record<"moods" | "places", Readonly<Record<string, string>>>>,

  loading: {
    busy: "Loading…",
    failed: "Part of the game did not load. Check your connection.",
    reload: "Reload the page",
  },

  result: {
    titles: { won: "Cave cleared!", dead: "The whole team is down", deadAlone: "Down and out", timeout: "Out of time" },
    timeLeft: "Time left",
    newBest: "Your best score here!",
    newBestTime: "Your best time here!",
    newBestOfBoth: "Your best score and time here!",
    noRecord: "A shield saved someone who was away, so this round sets no record.",
    left: (name: string): string => `${name} (left)`,
    contributions: "What each player did",
    columns: { diamonds: "Diamonds", dug: "Dug", pushes: "Pushes", deaths: "Deaths" },
  },
};
