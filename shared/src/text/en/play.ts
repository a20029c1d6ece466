// The words for a round as it is played, and how to play.

export const play = {
  hud: { diamonds: "Diamonds", time: "Time", lives: "Spare lives", score: "Score" },

  banner: {
    deadEnds: { quota: "Too few diamonds are left to meet the quota.", exit: "No exit is left within reach." },
    givingUp: "Keep holding to give up…",
    shielded: "Welcome back. Your shield lasts two seconds, or until you move.",
    noLives: "The team has no lives left.",
    backIn: (seconds: number): string => `Back in ${seconds}…`,
    hatching: "Get ready: you come out of the marked doorway.",
    noWayIn: "Waiting for a safe way in…",
    makeRoom: "A teammate can make room by moving on.",
    follow: (seconds: number): string => `The cave is won! Reach the exit in ${seconds} s for a bonus.`,
    othersFollow: (seconds: number): string => `The cave is won! The others have ${seconds} s to follow.`,
    teammateDown: (name: string): string => `${name} is down!`,
    stunned: "Bonk! A teammate set that off, so it only stunned you.",
    tooHeavy: "Too heavy for one. A teammate must push from right behind you.",
    needsKey: (key: string): string => `This lock needs the ${key}.`,
    exitOpen: "The exit is open!",
    hiddenExitOpen: "The exit is open, but it looks like a wall. Feel for it!",
    /** Where two share the screen, a line says whom it is for. */
    for: (name: string, line: string): string => `${name}: ${line}`,
    join: (...sentences: string[]): string => sentences.join(" "),
  },

  keys: { red: "red heart key", yellow: "yellow star key", teal: "teal clover key" },

  rescue: {
    youAreGhost: "You float on as a ghost.",
    scout: (seconds: number): string =>
      `Scout and ping as a ghost. Back in ${seconds} s, or free if a teammate reaches your lantern.`,
    scoutWithNoLives: (seconds: number): string =>
      `No lives left: scout and ping until rescued. In ${seconds} s you can carry your lantern.`,
    carry: "You carry your lantern now. Float to a teammate to come back.",
    reachIn: (seconds: number): string => `Reach the lantern in ${seconds} s to save a life.`,
    reach: "Reach the lantern to bring them back.",
    meet: (name: string): string => `${name} is a ghost with a lantern. Meet up to bring them back.`,
    rescuedBy: (name: string): string => `Rescued by ${name}!`,
    youRescued: (name: string): string => `You rescued ${name}!`,
    column: "Rescues",
  },

  deaths: {
    rock: "A falling rock crushed you.",
    heavyBoulder: "A heavy boulder crushed you.",
    diamond: "A falling diamond crushed you.",
    wanderer: "A wanderer caught you.",
    chaser: "A chaser caught you.",
    firefly: "A firefly blew up beside you.",
    butterfly: "A butterfly blew up beside you.",
    gaveUp: "You gave up.",
    edge: "You went over the edge of the cave.",
    voodooTouched: "A creature touched the voodoo doll.",
    voodooCrushed: "A rock crushed the voodoo doll beside you.",
    entrance: "The entrance was destroyed with you in it.",
  },

  howTo: {
    title: "How to play",
    lessons: {
      dig: { title: "Dig for diamonds", text: "Collect the team’s quota before time runs out. Then the exit opens." },
      fall: { title: "Mind the rocks", text: "You can stand under a rock. Step down, and it falls on you." },
      push: { title: "Push", text: "Rocks go sideways, into empty space. They roll off each other too." },
      grab: { title: "Grab", text: "Hold Grab with a direction to dig or take without moving." },
      fight: {
        title: "Fight back",
        text: "Creatures kill at a touch. Drop a rock on them: a butterfly leaves diamonds.",
      },
      team: { title: "Dig together", text: "Diamonds, time and lives are the team’s. Hold up a rock for a friend." },
      rescue: {
        title: "Rescue",
        text: "A fallen digger floats on as a ghost. Reach its lantern in ten seconds to save a life.",
      },
      plate: {
        title: "Hold the door",
        text: "Stand on a plate, or leave a rock on it, to open the doors with its sign.",
      },
      heavy: { title: "Push together", text: "A heavy boulder takes two. Line up, and push the same way." },
    },
    signals: {
      title: "Talk without words",
      text: "Ping a spot to say here, wait, danger or go, or send an emote. Click or tap a cell, or hold a ping key and steer to it. Ghosts can ping too.",
    },
    meet: "Down in the caves",
    things: {
      plate: { name: "Plate", text: "Pressed from above." },
      door: { name: "Door", text: "Open while its plate is down." },
      timedDoor: { name: "Timed door", text: "Shuts when its time is up." },
      redKey: { name: "Key", text: "You carry one at a time." },
      lock: { name: "Lock", text: "Walk into it with its key." },
      heavyBoulder: { name: "Heavy boulder", text: "Takes two to push." },
      lantern: { name: "Lantern", text: "Reach it to rescue a friend." },
      wanderer: { name: "Wanderer", text: "Keeps to open tunnels." },
      chaser: { name: "Chaser", text: "Digs its way toward you." },
      firefly: { name: "Firefly", text: "Explodes beside you." },
      butterfly: { name: "Butterfly", text: "Explodes into diamonds." },
      amoeba: { name: "Amoeba", text: "Shut it in for diamonds." },
      magicWall: { name: "Magic wall", text: "Turns rocks to diamonds." },
      slime: { name: "Slime", text: "Things seep through it." },
      expandingWall: { name: "Expanding wall", text: "Grows into empty space." },
      voodoo: { name: "Voodoo doll", text: "Keep creatures off it." },
    },
  },
};
