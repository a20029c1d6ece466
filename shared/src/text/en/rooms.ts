// The words for the home page, a room and its people.

/** For those games that have something to say. */
type ByGame<Words> = Readonly<Partial<Record<string, Words>>>;

export const rooms = {
  page: {
    description: "Dig a cave, run a maze or stack a well together, on any phone or laptop.",
    invitation: "Come and play with us",
    invitationText: "You are invited to a game in Cavemates. Open the link and play: there is nothing to install.",
    watching: "Watch us play",
    watchingText: "A live game in Cavemates. Open the link and watch.",
    previewAlt: "Diggers in hard hats, among rocks and diamonds",
    needsScript: "Cavemates needs JavaScript.",
  },
  away: (name: string): string => `${name} (away)`,
  close: "Close",
  practise: "Practice",
  madeUpNames: {
    manners: "Bold Dusty Jolly Lucky Merry Muddy Nimble Plucky Rusty Sooty Spry Wily",
    things: "Bucket Cobble Flint Garnet Geode Lantern Nugget Opal Pebble Pickaxe Quartz Shovel",
    between: " ",
  },

  home: {
    game: "Game",
    withFriends: "Play with friends",
    quickPlay: "Quick play",
    aboutQuickPlay: "Join whoever is playing this game in an open room, or open one",
    locked: "locked",
    bot: (name: string): string => `${name} (bot)`,
    gotCode: "Got a code from a friend?",
    code: "Room code",
    join: "Join",
    watch: "Watch",
    badCode: (length: number): string => `A room code has ${length} letters and digits.`,
    noServer: "The server cannot be reached. Is it still running?",
    failed: "The server could not do that just now. Try again in a moment.",
    liveRooms: "Live rooms",
    looking: "Looking for rooms…",
    noRooms: "Nobody is playing yet. Be the first.",
    emptyRoom: "Nobody here yet",
    phases: { lobby: "getting ready", playing: "playing", paused: "paused", ended: "between rounds" },
  },

  room: {
    finding: "Finding the room…",
    menu: "Menu",
    start: "Start",
    pause: "Pause",
    resume: "Resume",
    retry: "Retry",
    quit: "Quit",
    step: "Step",
    leave: "Leave the room",
    leavePractice: "Leave practice",
    practice: "Practice",
    toEditor: "Back to the editor",
    draft: "Draft, not ranked",
    aboutPractice: "This runs in your browser, even with no network. Pause to play one step at a time.",
    stepping: "Paused. A move plays one step.",
    paused: "Paused",
    unattended: "The round goes on when a player is back.",
    youWatch: "You are watching",
    noLeader: "Waiting for a player to join…",
    shortTeam: {
      needs: (level: string, needed: string, seated: number): string =>
        `${level} needs ${needed}, and the team has ${seated}.`,
      invite: "Invite a friend.",
      inviteOrAdd: "Invite a friend, or let the computer help.",
      add: "Add a bot",
    },
    isOpen: "This room is open: anyone may drop in, also after you start.",
    voteToRetry: "Vote to retry",
    takeVoteBack: "Take back my vote",
    withVotes: (label: string, votes: number): string => `${label} (${votes} ${votes > 1 ? "votes" : "vote"})`,
    asksToRetry: (name: string): string => `${name} asks for a retry.`,
    tally: (votes: number, needed: number): string => `${votes} of ${needed} votes`,
    waitingTo: {
      start: (leader: string): string => `Waiting for ${leader} to start…`,
      resume: (leader: string): string => `Waiting for ${leader} to resume…`,
      goOn: (leader: string): string => `Waiting for ${leader} to go on…`,
    },
  },

  crew: {
    title: "Team",
    nobody: "Nobody yet.",
    player: (number: number): string => `Player ${number}`,
    botName: (number: number): string => `Bot ${number}`,
    nameLabels: ["Your name", "Second player’s name"],
    nameRefused: "That name cannot be used here.",
    lookLabels: ["Your look", "Second player’s look"],
    colours: ["Yellow", "Blue", "Green", "Pink", "Violet", "Orange", "Teal", "White"],
    /** Where a game's players differ in more than colour. */
    looks: {
      cave: [
        "Yellow miner",
        "Blue rabbit",
        "Green frog",
        "Pink axolotl",
        "Violet gnome",
        "Orange fox",
        "Teal robot",
        "White mouse",
      ],
    } as ByGame<readonly string[]>,
    share: "Add a player on this screen",
    unshare: "Remove the second player",
    addBot: "Add a computer teammate",
    aboutBots: {
      cave: "Computer teammates follow pings. Ping “here” on a plate or any cell, and one stands there. Ping “go” on a rock, and one pushes it.",
    } as ByGame<string>,
    noBotToSpare: "No computer teammate can come just now. Try again later.",
    remove: (name: string): string => `Remove ${name}`,
    options: (name: string): string => `Options for ${name}`,
    handOver: "Make leader",
    kick: "Kick out",
    benched: "watching",
    watchers: (count: number): string => `${count} watching`,
    statuses: {
      bot: "bot",
      you: "you",
      leader: "leader",
      away: "away",
      entering: "entering",
      down: "down",
      out: "made it",
    },
  },

  line: {
    title: "Waiting for a turn",
    about: (seats: number): string =>
      `This game has ${seats} seats. After each round, those who have played longest make way.`,
    count: (count: number): string => `${count} waiting`,
    next: "next",
    youAreNext: "You are next",
    afterThisRound: "You watch this round, and play the next",
    nextRound: "You play next round",
    sitOut: "You sit out the next round",
    yourPlace: (place: number): string => `Number ${place} in line`,
    join: "Join the line",
  },

  bench: {
    warning: "Still there? Press a key or tap to keep your seat.",
    secondsLeft: (seconds: number): string => `${seconds} s`,
    wasIdle: "You were idle for a minute, so you are watching.",
    noSeat: "You are watching. The room is full, for now.",
    standUp: "Watch for a while",
    sitDown: "Take a seat",
  },

  roomRules: {
    title: "Room rules",
    access: "Who can join",
    accessKinds: {
      invite: { name: "By invitation", about: "Anyone can watch. Playing takes the link." },
      open: { name: "Anyone", about: "Anyone can join from the home page or by quick play." },
      hidden: { name: "Hidden", about: "Not listed. Playing and watching each take a link." },
    },
    lock: { name: "Lock the room", about: "No new players. People can still watch." },
    friendlyStun: { name: "Friendly rocks only stun", about: "A rock that a teammate sets off does not kill." },
    fromNextRound: "This applies from the next round.",
  },

  invite: {
    title: "Invite friends",
    code: "Room code",
    scan: "Scan it to join, or send the link.",
    scanToWatch: "Scan it to watch, or send the link.",
    qr: "QR code of the link",
    playUrl: { label: "Play link", copy: "Copy the play link" },
    watchUrl: { label: "Watch link", copy: "Copy the watch link" },
    copy: "Copy",
    copied: "Copied",
    selected: "Selected",
    share: "Share",
    localOnly: "Other devices cannot reach this server, so these links work only here.",
  },

  troubles: {
    waiting: { title: "Waiting for the server…", forPlayer: "" },
    tooSlow: {
      title: "Your connection cannot keep up",
      forPlayer: "Your controls are off, and you are shielded, until it has caught up.",
    },
    reconnecting: { title: "Connection lost. Reconnecting…", forPlayer: "Your seat is held for two minutes." },
    longOutage: {
      title: "The server cannot be reached. Reconnecting…",
      forPlayer: "Your seat is held for two minutes, and you are shielded.",
    },
    seatExpired: {
      title: "Your seat is lost. Still reconnecting…",
      forPlayer: "It was held for two minutes. You get another, if there is room.",
    },
    flooded: { title: "This page sent too much. Reconnecting…", forPlayer: "Your seat is held for two minutes." },
    reseated: { title: "You are back, in a new seat", forPlayer: "Your old one was lost after two minutes away." },
    pickRefused: {
      title: "That level cannot be had",
      forPlayer: "It has been removed, or the server is too busy for it.",
    },
    noSuchLevel: { title: "That level did not load", forPlayer: "It comes from the server, which cannot be reached." },
    noSecondSeat: {
      title: "There is no seat for a second player",
      forPlayer: "The room is full or locked, or its leader has removed them.",
    },
  },

  notice: {
    watch: "Watch instead",
    again: "Try again",
    home: "Home",
    tv: "Watch other games",
    keepsTrying: "This page keeps trying.",
    askForLink: "If the players go on in a new room, ask them for its watch link.",
  },
  endings: {
    noSuchPage: { title: "There is no page here", text: "Check the link: part of it may be missing." },
    noSuchRoom: {
      title: "This link is wrong or has expired",
      text: "A room closes ten minutes after the last person leaves it, or when its server restarts. Ask for a new link, or start a room of your own.",
    },
    roomGone: {
      title: "This room is gone",
      text: "The server has restarted or stopped, or the room stood empty for ten minutes.",
    },
    seatGivenAway: {
      title: "Your seat is lost",
      text: "It was held for two minutes, and the room has filled up since.",
    },
    newVersion: { title: "There is a new version of Cavemates", text: "Loading it now…" },
    full: { title: "This room is full", text: "Every place is taken, for now." },
    locked: { title: "This room is locked", text: "Its leader is letting no new players in, for now." },
    kicked: {
      title: "You were removed from this room",
      text: "That was its leader’s choice. There are other rooms, or start your own.",
    },
    closedByAdmin: {
      title: "The host has closed this room",
      text: "That was the choice of whoever runs this server. There are other rooms, or start your own.",
    },
    stalePage: { title: "Cavemates has been updated", text: "Load the page again to get the new version." },
    roomFailed: {
      title: "This room has caved in",
      text: "The server met an error and had to close it. Other rooms are fine.",
    },
    serverStopped: {
      title: "The server has stopped or is restarting",
      text: "This room went with it.",
    },
    unreachable: {
      title: "The server cannot be reached",
      text: "It may have stopped, or your connection may be down. This page keeps trying, and takes you back in if it can.",
    },
  },
};
