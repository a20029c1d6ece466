// The words for records, a browser's own runs, and what became of a round that has ended.

const team = (players: number): string => (players === 1 ? "one player" : `a team of ${players}`);

export const records = {
  links: {
    title: "More",
    edit: "Make a cave",
    gallery: "Gallery",
    records: "Records",
    runs: "Your runs",
    tv: "TV",
    openReplay: "Open a replay",
  },
  ofThisLevel: "Records for this level",
  inNewTab: (link: string): string => `${link} (in a new tab)`,
  problems: {
    noSuchLevel: "This server has no such level. Choose another.",
    removed: "The host of this server has removed this level.",
    unavailable: "The server cannot reach its records just now. You can still play.",
    noServer: "The server cannot be reached. Is it still running?",
  },

  choice: {
    level: "Level",
    otherLevel: "Another level…",
    earlierLevel: "Previous level",
    laterLevel: "Next level",
    day: "Day",
    earlierDay: "The day before",
    laterDay: "The day after",
    teamSize: "Team size",
    anySize: "All",
    by: "Ranked by",
    peopleOnly: "People only",
    play: "Play this level",
    latest: "Latest records",
  },

  table: {
    kinds: { time: "Time", score: "Score" },
    size: (players: number): string => (players === 1 ? "Alone" : `Teams of ${players}`),
    rank: "Place",
    replay: "Replay",
    watchRun: (crew: string): string => `Watch the replay of ${crew}`,
    own: "Your run",
    bots: "With a bot",
    empty: "No record yet. Set the first one!",
    noMatch: "No record like that yet. Set the first one!",
    rules: "Won rounds count, and so does an endless well’s score. Practice and hidden rooms do not.",
  },

  runs: {
    aboutName: "You join rooms under this name. Earlier runs keep the name that they had.",
    madeUp: "Made up when you first play",
    kept: "There are no accounts: this list belongs to this browser, and is lost if you clear its site data. When the server is short of space, old replays that hold no record are removed.",
    empty: "No runs yet. Every round that you play in a room will be here.",
    more: "Show older runs",
    outcomes: { won: "Won", dead: "Lost", timeout: "Out of time", playing: "Broken off" },
    played: "Played",
    points: (score: string): string => `${score} ${score === "1" ? "point" : "points"}`,
  },

  unranked: {
    unfinished: "Not ranked: no win or score.",
    takenOver: "Not ranked: taken over from a replay.",
    draft: "Not ranked: this is a draft.",
    oneOff: "Not ranked: an endless cave is new each time.",
    hidden: "Not ranked: the room was hidden.",
    shielded: "Not ranked: a shield stopped a death.",
  },

  note: {
    saving: "Saving…",
    saved: "Saved",
    unsaved: "This run was not saved",
    aboutUnsaved: "The server’s storage is in trouble. You can play on.",
    tooLong: "It was too long for a replay.",
    practice: "Practice is not saved or ranked.",
    watch: "Watch the replay",
    best: {
      time: (players: number): string => `Best time for ${team(players)}!`,
      score: (players: number): string => `Best score for ${team(players)}!`,
      both: (players: number): string => `Best time and score for ${team(players)}!`,
    },
    place: {
      time: (rank: number, players: number): string => `No. ${rank} in time for ${team(players)}`,
      score: (rank: number, players: number): string => `No. ${rank} in score for ${team(players)}`,
    },
  },

  /** For the card that a chat app shows. */
  previews: {
    tv: { title: "Cavemates TV", description: "The liveliest game being played now, or else the best replays." },
    records: { title: "Cavemates records", description: "The best times and scores, each with its replay." },
    replay: { title: "A Cavemates replay", description: "Watch a round again, and take over at any moment." },
    runTitle: (level: string): string => `${level}: a Cavemates replay`,
    won: (crew: string, time: string, score: string): string => `Won in ${time} by ${crew}. Score: ${score}.`,
    played: (crew: string, time: string, score: string): string => `Played for ${time} by ${crew}. Score: ${score}.`,
  },
};
