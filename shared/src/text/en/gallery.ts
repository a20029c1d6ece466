// The words of the gallery, and of a published cave's page.

export const gallery = {
  shelves: { label: "Levels", own: "Built in", players: "Made by players" },
  order: "Order",
  orders: { new: "New", played: "Most played", mine: "Mine" },
  anyGame: "Any game",
  anyTeam: "Any team",
  team: (size: number): string => (size === 1 ? "Alone" : `Team of ${size}`),
  empty: "Nothing has been published here yet.",
  isOff: "The host of this server has switched publishing off.",
  noMatch: "Nothing that is published here fits that.",
  noneOfMine: "Nothing has been published from this browser.",
  page: (number: number): string => `Page ${number}`,
  earlier: "Previous page",
  later: "Next page",
  unplayed: "Not played yet",
  clearRate: (percent: number, plays: string): string =>
    `${percent}% cleared, of ${plays} ${plays === "1" ? "play" : "plays"}`,
  unlisted: "Unlisted",

  link: { label: "Link", copy: "Copy the link" },
  published: (date: string, version: number): string =>
    version > 1 ? `Version ${version}, published ${date}` : `Published ${date}`,
  remixOf: "A remix of",
  removedOriginal: "a level that was removed",
  newer: "There is a newer version",
  proof: (time: string, players: number): string =>
    `Proved winnable: ${time}, ${players === 1 ? "alone" : `by a team of ${players}`}`,
  play: "Play",
  remix: "Remix",
  revise: "Edit as a new version",
  unlist: "Unlist",
  relist: "List it again",
  isUnlisted: "It is not in the gallery. Its link still works.",
};
