// The maze's own words.

export const maze = {
  maze: {
    coins: "Coins",
    ghostsLeft: "Ghosts left",
    ghostsEaten: "Ghosts eaten",
    timesCaught: "Times caught",
    coinGoal: (count: number): string => (count === 1 ? "1 coin" : `${count} coins`),
    ghostGoal: (count: number): string => (count === 1 ? "or 1 ghost" : `or ${count} ghosts`),

    caught: "A ghost caught you.",
    teammateCaught: (name: string): string => `${name} was caught!`,
    cheerOn: "Help the others with pings.",
    safe: "No ghost can catch you for two seconds. Go!",
    weak: "The ghosts are weak. Eat them!",
    stirring: "Look out: they are about to recover!",
    coinsToGo: (count: number): string => (count === 1 ? "One coin to go!" : `${count} coins to go!`),
    titles: { won: "Maze cleared!", wonByGhosts: "Every ghost eaten!", dead: "The ghosts won" },

    lessons: {
      coins: { title: "Eat every coin", text: "You keep going until a wall stops you. Turn early: it is remembered." },
      caught: { title: "Mind the ghosts", text: "A touch costs one of the team’s lives. You come back at your start." },
      bigCoin: {
        title: "Bite back",
        text: "A big coin turns the ghosts grey for five seconds. Eat them all, and every coin is yours.",
      },
      hunter: { title: "Keep moving", text: "A wisp only turns at a wall, but a hunter comes looking for you." },
      tunnel: { title: "Take the tunnel", text: "Leave by one side, and come in at the other." },
      team: { title: "Hunt together", text: "A big coin works for everyone. One takes it while another lies in wait." },
    },
    signals: "Ping a spot to say here, wait, danger or go, or send an emote. Click or tap a cell to ping it.",
    meet: "In the mazes",
    things: {
      coin: { name: "Coin", text: "1 point." },
      bigCoin: { name: "Big coin", text: "5 points, and weak ghosts." },
      wisp: { name: "Wisp", text: "A ghost that wanders." },
      hunter: { name: "Hunter", text: "A ghost that follows you." },
      weakGhost: { name: "Weak ghost", text: "10 points, until its ring runs out." },
    },
  },
};
