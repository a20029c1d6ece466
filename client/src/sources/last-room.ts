// The room that this tab last played in. It outlasts a reload, which a new version of the server brings about.

import { ACCESS_KINDS, type Lobby, PROTOCOL_VERSION } from "#shared/net/protocol.ts";
import { goTo, playAddress } from "../address.ts";
import { api } from "../api.ts";
import { readLastRoom, saveLastRoom, saveSharedRoom, sharedRoom } from "../storage.ts";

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

/** Goes to the room that stands in for a lost one, with everyone at this screen. Fails as `api` does. */
export async function playOn(lost: LastRoom, request: AbortController): Promise<void> {
  const { code } = await api<{ code: string }>("reopen", { ...lost, protocol: PROTOCOL_VERSION }, { request });
  const wasShared = sharedRoom() === lost.code;
  // Leaving the old room lets its second player go.
  goTo(playAddress(code));
  if (wasShared) saveSharedRoom(code);
  // The room was there after all, and the address has not changed.
  if (code === lost.code) location.reload();
}
