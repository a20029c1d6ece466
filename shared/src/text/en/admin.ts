export const admin = {
  title: "Admin",
  signOut: "Sign out",
  cancel: "Cancel",
  tabs: { rooms: "Rooms", bans: "Bans", names: "Names", records: "Records", caves: "Caves", announcement: "Announce" },
  sections: "Sections",
  until: (time: string): string => `Until ${time}`,
  forGood: "For good",
  howLong: "For how long",
  unsaved: "Storage is out of order. Your changes are in force, and will be saved when it is back.",
  sweeping: "The stored runs are still being brought up to date.",

  signIn: {
    token: "Admin token",
    about: "The one that the server was started with. This tab keeps it until you close it.",
    enter: "Sign in",
  },

  problems: {
    wrongToken: "That is not the admin token.",
    tooMany: "Too many wrong tokens or requests from your address. Wait a few minutes.",
    invalid: "The server does not accept that. Check what you typed.",
    gone: "That is not there, or not any more.",
    tooManyRulings: "The list is full. Unban an address or allow a name first.",
    unavailable: "The server cannot do that just now. Its storage may be out of order.",
    noServer: "The server cannot be reached. What you see may be out of date.",
    badAddress: "That is not an IPv4 address, an IPv6 address or an IPv6 /64.",
  },

  alarms: {
    cutOff: "Redis is out of reach. You see only the server that answered, and not the others or their rooms.",
    silent: (count: string): string => `Servers that do not answer, and are left out with their rooms: ${count}.`,
    runsWait: (count: string): string =>
      `Storage is out of order. Runs that wait in memory, and are lost if their server stops: ${count}.`,
  },
  differs: {
    password: (server: string, others: string): string =>
      `The password of server “${server}” is not that of “${others}”. Whoever gets into one reaches every room: give all the same.`,
    adminToken: (server: string, others: string): string =>
      `The admin token of server “${server}” is not that of “${others}”. Each token rules every server: give all the same.`,
  },

  load: {
    title: "Load",
    server: "This server",
    all: "All servers",
    rooms: "Rooms",
    players: "Players",
    sockets: "Connections",
    busy: "Busy",
    memory: "Memory",
    closing: (time: string): string => `Stops within ${time}`,
  },

  rooms: {
    search: "Find a room",
    searchHint: "Name, address, code, id or link",
    count: (shown: number, found: string): string =>
      String(shown) === found ? `${found} ${shown === 1 ? "room" : "rooms"}` : `The fullest ${shown} of ${found} rooms`,
    none: "No room is open.",
    noMatch: "No room matches.",
    spectators: (count: string): string => `${count} watching`,
    watch: "Watch",
    watchRoom: (id: string): string => `Watch room ${id} in a new tab`,
    close: "Close",
    closeRoom: (id: string): string => `Close room ${id}`,
    confirm: "Close this room?",
    about: (level: string, id: string): string =>
      `Everyone in ${level} (${id}) is told and sent out, and its links stop working. The round so far is saved.`,
    yes: "Close the room",
    done: "The room is closed.",
  },

  bans: {
    about: "A banned address is sent out of every room, and can neither play nor watch. A household often shares one.",
    address: "Address",
    ban: "Ban",
    banPlayer: (name: string): string => `Ban ${name}`,
    confirm: (address: string): string => `Ban ${address}?`,
    usedBy: (name: string): string => `It is the address of ${name}.`,
    own: "This is your own address. You could still use this page, but not play or watch. If everyone shows this address, it is your proxy’s, and the ban would shut them all out.",
    yes: "Ban the address",
    done: (address: string): string => `${address} is banned.`,
    none: "Nobody is banned.",
    lift: "Unban",
    liftOne: (address: string): string => `Unban ${address}`,
    lifted: (address: string): string => `${address} may come back.`,
  },

  names: {
    about: "Nobody can use a removed name, whatever its case and spacing.",
    name: "Name",
    remove: "Remove name",
    removeOne: (name: string): string => `Remove name: ${name}`,
    confirm: (name: string): string => `Remove the name “${name}”?`,
    effect: (replacement: string): string =>
      `Whoever has it gets a made-up name. In every stored run and replay it becomes ${replacement}, which cannot be undone.`,
    yes: "Remove the name",
    done: (name: string): string => `The name “${name}” is removed.`,
    none: "No name has been removed.",
    lift: "Allow",
    liftOne: (name: string): string => `Allow ${name}`,
    lifted: (name: string): string => `The name “${name}” may be used again.`,
  },

  records: {
    link: "Replay link or id",
    find: "Find",
    badLink: "That is not the link or the id of a replay.",
    table: "Table",
    latest: "Latest records",
    byScore: "By score",
    noSuchRun: "No run has that link, or it has been removed.",
    peopleOnly: "People only",
    none: "No records here.",
    place: (rank: number, players: number): string => `No. ${rank}, ${players === 1 ? "alone" : `team of ${players}`}`,
    result: (time: string, score: string): string => `Time ${time}, score ${score}`,
    watchRun: (crew: string): string => `Watch the run of ${crew} in a new tab`,
    remove: "Remove run",
    removeOne: (crew: string): string => `Remove run of ${crew}`,
    confirm: "Remove this run?",
    effect: (crew: string, level: string, time: string): string =>
      `The run of ${crew} in ${level} (${time}) is deleted with its replay, and those behind it move up. This cannot be undone.`,
    yes: "Remove the run",
    done: "The run is removed.",
  },

  caves: {
    search: "Title, author or link",
    none: "No published cave matches.",
    isOff: "Publishing is switched off on this server.",
    open: "Open",
    openOne: (name: string): string => `Open ${name} in a new tab`,
    remove: "Remove cave",
    removeOne: (name: string): string => `Remove cave: ${name}`,
    confirm: "Remove this cave?",
    effect: (name: string): string =>
      `Every version of ${name} is deleted with its runs, its rooms close, and the same text cannot be published again. This cannot be undone.`,
    yes: "Remove the cave",
    done: "The cave is removed.",
  },

  announcement: {
    about: "One line, shown in every room. A new one takes the place of the last.",
    text: "Announcement",
    send: "Announce to all",
    done: "It is announced.",
    none: "Nothing is announced.",
    lift: "Withdraw",
    lifted: "The announcement is withdrawn.",
  },
};
