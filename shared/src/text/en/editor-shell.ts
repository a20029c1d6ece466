// The words of the page around the editor's picture: its bar, its drafts, and opening a level.

export const shell = {
  title: "Editor",
  untitled: { cave: "Untitled cave", maze: "Untitled maze" },
  pages: { drafts: "Drafts", new: "New draft" },
  download: "Download",
  undo: "Undo",
  redo: "Redo",
  saving: { saved: "Saved in this browser", saving: "Saving…", failed: "Not saved", deleted: "Not saved" },
  deletedElsewhere: "Another tab has taken this draft out of the browser. Change anything to save it again.",
  unsaved:
    "This draft is not saved: the browser’s storage is full or switched off. Download it, or delete another draft.",
  leaveUnsaved: "This draft could not be saved. Leave it, and lose it?",
  dropHere: "Drop a level to open it",
  panel: { title: "Details of the level", tabs: { settings: "Level", text: "Text", problems: "Problems" } },

  drafts: {
    about: "Drafts save themselves in this browser. Download one to keep it elsewhere.",
    published: "Published",
    duplicate: (name: string): string => `Duplicate ${name}`,
    remove: (name: string): string => `Delete ${name}`,
    bringBack: (name: string): string => `Bring back “${name}”`,
    full: "The browser’s storage is full. Delete a draft to make room.",
  },

  starting: {
    blank: "From nothing",
    blanks: { cave: "Blank cave", maze: "Blank maze" },
    generated: "From a generated cave",
    file: "From a file",
    chooseFile: "Open a file…",
    aboutFiles: "Our text, a BDCFF set, a numeric grid or a replay. You can also drop or paste one on this page.",
    level: "From a level",
    noneFound: "No level has those words.",
  },

  reports: {
    obstacleTitle: "That could not be opened",
    lossesTitle: "Opened, with differences",
    losses: "A draft is in our text format, which does not keep:",
    choose: (count: number): string => `Which of its ${count} levels?`,
    understood: "OK",
  },

  obstacles: {
    tooBig: "It is too big: the limit is 4 MB.",
    tooLong: "Its text is too long for a draft: the limit is 128 KB. Shorten its comments.",
    unreadable: "The browser could not read it. It may be a folder, or have been moved.",
    notText: "It is not a text file.",
    noLevel: "It holds no level that can be read.",
    well: "It is a well. The editor is for caves and mazes.",
    noSuchLevel: "This server has no such level. The link is wrong, or the level was removed.",
    noSuchDraft:
      "That draft is not in this browser. A draft stays where it was made: to share one, download it or publish it.",
  },
};
