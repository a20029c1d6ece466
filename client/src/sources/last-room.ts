// The room that this tab last played in. It outlasts a reload, which a new version of the server brings about.

import { ACCESS_KINDS, type Lobby } from "#shared/net/protocol.ts";
import { readLastRoom, saveLastRoom } from "../storage.ts";

export interface LastRoom extends Pick<Lobby, "level" | "difficulty" | "access"> {
  readonly code: string;
}

/** For a browser whose storage is blocked. */
let remembered: LastRoom | undefined;

export function rememberRoom(code: string, { level, difficulty, access }: Lobby): void {
  const room = { code, level, difficulty, access };
  if (JSON.stringify(room) !== JSON.stringify(remembered)) saveLastRoom(room);
  remembered = room;
}

export function forgetRoom(): void {
  remembered = undefined;
  saveLastRoom({});
}

/** Nothing unless it had this code. */
export function lastRoom(code: string): LastRoom | undefined {
  const { code: savedCode, level, difficulty, access: savedAccess } = remembered ?? readLastRoom();
  const access = ACCESS_KINDS.find((kind) => kind === savedAccess);
  const isSound = savedCode === code && typeof level === "string" && typeof difficulty === "number";
  return isSound && access ? { code, level, difficulty, access } : undefined;
}
