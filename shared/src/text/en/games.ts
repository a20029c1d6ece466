// The words that the shared screens say differently in each game.

export const games = {
  games: {
    cave: {
      title: "Cave",
      picture: "The cave",
      pick: "Pick a cave",
      next: "Next cave",
      again: "Retry",
      player: "Digger",
    },
    maze: {
      title: "Maze",
      picture: "The maze",
      pick: "Pick a maze",
      next: "Next maze",
      again: "Retry",
      player: "Player",
    },
    well: {
      title: "Well",
      picture: "The well",
      pick: "Pick a well",
      next: "Next well",
      again: "Play again",
      player: "Player",
    },
  },
};
