// Every word that a player reads, in English. The other languages have this shape.

export const en = {
  page: {
    description: "Dig for diamonds together, on any phone or laptop. Mind the rocks.",
    invitation: "Come and dig with us",
    invitationText: "You are invited to a cave in Cavemates. Open the link and play: there is nothing to install.",
    watching: "Watch us dig",
    watchingText: "A live cave in Cavemates. Open the link and watch.",
    previewAlt: "Diggers in hard hats, among rocks and diamonds",
    needsScript: "Cavemates needs JavaScript.",
  },
  away: (name: string): string => `${name} (away)`,
};

export type Text = typeof en;
