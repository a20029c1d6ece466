// The words for the controls and the settings.

export const controls = {
  controls: {
    pad: "Direction pad",
    holdToGiveUp: "Hold to give up",
    actions: { up: "Up", down: "Down", left: "Left", right: "Right", action: "Grab", secondary: "Give up" },
    or: "or",
    dig: "dig",
    grab: "with a direction: grab",
    giveUp: "hold to give up",
    stick: "Stick",
    cross: "D-pad",
    touch: "Slide your thumb on the pad to dig. Hold Grab to take without moving.",
  },
  keyNames: { ShiftLeft: "Left Shift", ShiftRight: "Right Shift" } as Readonly<Record<string, string | undefined>>,

  settings: {
    title: "Settings",
    sound: "Sound",
    effectsVolume: "Effects",
    musicVolume: "Music",
    mute: "Mute",
    display: "Display",
    calm: "Reduce motion",
    language: "Language",
    ownName: "English",
    browsersLanguage: "As the browser",
    fullScreen: "Full screen",
    install: "For full screen here, choose Share and then Add to Home Screen in your browser.",
    keys: "Keys",
    aboutKeys: "Alone, you can use both sets. Choose a key to change it.",
    pressKey: "Press a key…",
    keyRefused: "That key belongs to the browser. Press another, or Esc to cancel.",
    keySwapped: (owner: string, key: string): string => `That key was in use, so ${owner} is now ${key}.`,
    keyOwner: (player: string, action: string): string => `${player}, ${action}`,
    resetKeys: "Reset the keys",
  },
};
