// The words for trying a draft out.

export const trial = {
  test: "Test",
  restart: "Restart",
  rewind: "Rewind",
  stepBack: "Step back",
  stepOn: "Step",
  team: "The team",
  playAs: (player: number): string => `Start again as player ${player}`,
  addPlayer: "Add a player, and play it beside your recording",
  dropPlayer: "Take the last player out",
  recording: (player: number): string =>
    `Recording player ${player}. Then choose another face to play beside this recording.`,
  playingBack: "Playing the recording. Move to take over from here.",
  paused: "Paused. Each move plays one step.",
  won: "Cleared! It can now be published.",
  lost: (why: string): string => `${why.replace(/[^.!]$/, "$&.")} Rewind, or restart.`,

  solve: {
    title: "Find a solution",
    players: "Players",
    searching: "Searching…",
    best: {
      cave: (best: number, quota: number): string => `At best ${best} of ${quota} diamonds`,
      maze: (best: number, quota: number): string => `At best ${best} of ${quota} coins`,
    },
    spent: (seconds: number, limit: number): string => `, after ${seconds} of ${limit} seconds`,
    cancel: "Cancel",
    found: (time: string): string => `Found a win in ${time}. It can now be published.`,
    watch: "Watch it",
    failures: {
      quota: "It cannot be won: too few diamonds can ever be had.",
      exit: "It cannot be won: no digging or blasting leads to an exit.",
      notFound: "No win was found. There may still be one: try it yourself, or with another team.",
      noWorker: "The search could not start. Check your connection, and try again.",
    },
  },

  friends: { title: "Play with friends", opening: "Opening a room on this draft…" },
};
