// What the server itself has to say: why it refuses, what its host announces, and that it is stopping.

export const server = {
  /** Each is a page's heading and text, or is joined into one line. */
  refusals: {
    needsPassword: {
      title: "This server asks for a password",
      text: "Reload the page to type it, and allow cookies for this site.",
    },
    banned: {
      title: "You are banned from this server",
      text: "Its host has barred your network’s address. If that is a mistake, tell them.",
    },
    tooManyRooms: {
      title: "Your network has opened too many rooms",
      text: "Join one of them, or try again in a few minutes.",
    },
    tooManyConnections: {
      title: "Too many are connected from your network",
      text: "Close some Cavemates tabs, or wait until someone leaves.",
    },
    tooManyGuesses: {
      title: "Too many wrong codes or passwords came from your network",
      text: "Check the code or link, and try again in a few minutes.",
    },
    tooManyRequests: { title: "Too many requests came from your network", text: "Wait a moment, and try again." },
    busy: { title: "The server is too busy", text: "Try again in a minute. Practice always works." },
    closing: { title: "The server is stopping or restarting", text: "Try again in a minute." },
  },
  inOneLine: (title: string, text: string): string => `${title}. ${text}`,

  playOn: {
    button: "Play on in a new room",
    about: "It has the same level and the same play link, so your team meets there.",
    aboutDraft:
      "It has the same play link, so your team meets there. The draft went with the old room, so it opens on another level.",
  },
  bulletin: {
    fromHost: "From the host:",
    dismiss: "Dismiss the announcement",
    finishRound: "The server is stopping. Finish this round.",
    stopping: "The server is stopping.",
    noNewRound: "No new round can start here. In a moment, the team can play on in a new room.",
  },
};
