import type { Language } from "#shared/text/languages.ts";
import type { Receipt } from "../runs/run-saver.ts";
import type { NewRun } from "../store/store.ts";
import type { Outlet } from "./viewer.ts";

/** Written by our routes, never by a client. */
export type Visitor =
  PlayingVisitor | { readonly role: "spectator"; readonly isTv?: boolean; readonly address?: string };

export interface PlayingVisitor {
  readonly role: "player";
  readonly token: string;
  /** The token of the first player at their screen, if they are the second. */
  readonly beside?: string;
  /** The private token of their browser, under which its runs are listed. */
  readonly owner?: string;
  readonly name?: string;
  /** One that was made up for them on an earlier visit. */
  readonly usualName?: string;
  /** The one that they had before, if any. */
  readonly seat?: number;
  readonly language?: Language;
  readonly isBot?: boolean;
  /** Where they call from, for the admin. A hired bot has none. */
  readonly address?: string;
}

/** What a party needs of the room that it is in. */
export interface Venue {
  nowMs(): number;
  /** The lobby may have changed, or whether the rounds need ticks. */
  onChange(): void;
  /** Closes a socket, with a code that says why. */
  dismiss(socketId: string, closeCode: number): void;
  /** Gives the token of a bot that is on its way, if the server can spare one for a leader at `address`. */
  hireBot(address?: string): string | undefined;
  releaseBot(token: string): void;
  /** Returns at once, and calls `receipt` later, unless the function that it gives is called first. */
  keep(run: NewRun, receipt: Receipt): () => void;
}

export type WiredVenue<Socket> = Venue & Outlet<Socket>;
