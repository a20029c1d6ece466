// What players say to each other without words. Signals are passed on, and never affect play.

export const PINGS = ["here", "wait", "danger", "go"] as const;
export const EMOTES = ["thanks", "sorry", "laugh", "cheer"] as const;

export interface Ping {
  readonly type: "ping";
  readonly kind: (typeof PINGS)[number];
  /** The cell that it marks. */
  readonly at: number;
}

export interface Emote {
  readonly type: "emote";
  readonly kind: (typeof EMOTES)[number];
}

export type Signal = Ping | Emote;
