// The words for publishing a draft.

const NO_PROOF = "The server played your win again, and it did not hold. Reload the page, and win it once more.";

export const publish = {
  title: "Publish",
  checking: "Looking for your win…",
  needsWin: "Win it once first, here or with friends. That shows everyone that it can be won.",
  winIsStale: "It has changed since it was won, and those moves no longer win it. Win it once more.",
  proved: (time: string): string => `Won in ${time}. The server will check that win.`,
  forTeam: (size: number): string => `It will be offered to teams of ${size} or more, since ${size} won it.`,
  asVersion: "As the next version of the one that you published",
  terms: "Anyone on this server can then play and remix it. It never changes, but you can unlist it or add a version.",
  credits: "Its page credits the original.",
  sending: "Publishing…",
  done: "Published",
  share: "This link is permanent. Send it to your friends.",
  wasPublished: "This very level was published before. Here is its link.",
  staysUnlisted: "It is unlisted, as the version before was. Its page can put it in the gallery.",
  openPage: "Open its page",

  refusals: {
    publishingOff:
      "The host of this server has switched publishing off. You can still download the draft, or play it with friends.",
    tooBig: "It is too big for this server. Shorten its comments, or win it in fewer moves.",
    badLevel: "The server cannot read it. Look under Problems, or reload the page.",
    noReplay: NO_PROOF,
    badReplay: NO_PROOF,
    otherCave: NO_PROOF,
    otherSeed: NO_PROOF,
    unfair: NO_PROOF,
    wrongTeam: NO_PROOF,
    notWon: NO_PROOF,
    tooLong: "The win takes the server too long to check. Win it sooner, or make the level smaller.",
    barredName: "The host has barred that author’s name. Choose another.",
    notYours: "The earlier version was not published from this browser. Untick the box to publish this one by itself.",
    removed: "The host has removed this level, or the one that it is a version of.",
    tooManyCaves: "Too much has been published from your address lately. Try again later.",
    galleryFull: "This server has no room for more. Its host can make some.",
  },
};
