// The words of the replay page.

export const replay = {
  title: "Replay",
  fetching: "Fetching the replay…",
  reading: "Reading the file…",
  takenOver: "Taken over from here",
  seeking: "Finding that moment…",

  files: {
    title: "Watch a replay",
    invitation: "Drop a .replay file here, or a .bd file with recordings.",
    choose: "Choose a file",
    another: "Open another file",
    drop: "Drop the file to watch it",
    recordings: "Recordings in this file",
    recording: (number: number): string => `Recording ${number}`,
    more: (count: string): string => `Show more (${count} left)`,
  },

  failures: {
    missing: {
      title: "No such replay",
      text: "Check the link. The host may have removed the run, and old runs are deleted when the server needs the space.",
    },
    storeDown: { title: "Replays are out of reach", text: "The server cannot read its storage. Try again soon." },
    unreachable: { title: "No answer from the server", text: "Check your connection. A file still plays without one." },
    notReplay: { title: "This is not a replay", text: "Open a .replay file, or a .bd file that has recordings in it." },
    damaged: { title: "This replay is damaged", text: "It may have been cut short or edited. Try a fresh copy." },
    tooNew: {
      title: "This replay is too new",
      text: "A newer Cavemates made it. Play it there, or update this server.",
    },
    tooBig: { title: "This file is too big", text: "A .replay file may have 16 MB, and a .bd file 4 MB." },
    unreadable: { title: "This file cannot be read", text: "It may be a folder, or it has been moved." },
    noRecordings: { title: "No recordings here", text: "This file has caves, but no recorded games." },
    unplayable: {
      title: "This cannot be played",
      text: "The cave or its recording has a mistake, or a feature that Cavemates lacks.",
    },
  },

  bar: {
    label: "Playback",
    position: "Position",
    timeOf: (now: string, all: string): string => `${now} of ${all}`,
    play: "Play",
    pause: "Pause",
    stepBack: "Step back",
    stepOn: "Step forward",
    lastEvent: "Previous event",
    nextEvent: "Next event",
    speed: "Speed",
    withKey: (label: string, key: string): string => `${label} (${key})`,
    download: "Download",
  },

  link: {
    title: "Link to this moment",
    at: (time: string): string => `At ${time}`,
    copy: "Copy the link to this moment",
    start: { label: "From the start", copy: "Copy the link to the start" },
  },

  about: {
    title: "About this replay",
    level: "Level",
    date: "Played",
    result: "Result",
    outcomes: { won: "Won", dead: "Lost", timeout: "Out of time", playing: "Broken off" },
    resultOf: (outcome: string, score: string): string => `${outcome} · score ${score}`,
    length: "Length",
    takenOver: "Taken over at",
    keys: "Keys",
  },

  keys: {
    play: "Play or pause",
    skip: "Five seconds",
    step: "One step",
    event: "Events",
    speed: "Speed",
    ends: "Start, end",
  },

  end: {
    brokenOff: "The recording ends here",
    again: "Watch again",
    mismatch: "This replay does not reach its recorded result. It may have been edited.",
  },
};
