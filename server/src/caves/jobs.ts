// What the server and the caves' thread say to each other.

import type { Level, Place } from "#shared/core/level.ts";
import type { PublishRefusal, Submission } from "#shared/net/caves.ts";
import type { CaveFacts } from "../store/caves.ts";

export interface Accepted extends Omit<Submission, "level" | "replay"> {
  readonly facts: CaveFacts;
  readonly text: string;
  /** The text of a replay's file. */
  readonly proof: string;
}

export interface Refused extends Partial<Place> {
  readonly status: number;
  readonly reason: PublishRefusal;
  /** The end of a sentence. */
  readonly error: string;
}

export interface Jobs {
  /** The body of a request, which may be anything. */
  judge(body: Uint8Array): Accepted | Refused;
  /** The body of a request to play a draft, likewise. */
  admit(body: Uint8Array): Level | Refused;
  /** Nothing if this release no longer reads it. */
  read(text: string, name: string): Level | undefined;
  /** As a PNG. */
  paint(text: string, name: string): Uint8Array | undefined;
}

export type Job = { [Name in keyof Jobs]: { name: Name; args: Parameters<Jobs[Name]> } }[keyof Jobs];
