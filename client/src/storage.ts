// What the browser remembers. Storage may be blocked, and then nothing is remembered.

/** Of the first player at this screen, and of the second. */
const NAME_KEYS = ["cavemates.name", "cavemates.secondName"];
const USUAL_NAME_KEYS = ["cavemates.usualName", "cavemates.secondUsualName"];
const SHARED_ROOM_KEY = "cavemates.sharedRoom";
const RELOADED_AT_KEY = "cavemates.reloadedAt";
const PASSWORD_ASKED_KEY = "cavemates.passwordAsked";
const LAST_ROOM_KEY = "cavemates.lastRoom";
const DISMISSED_KEY = "cavemates.dismissedAnnouncement";
const TOKEN_KEY = "cavemates.token";
const LEFT_SEATS_KEY = "cavemates.leftSeats";
const HELD_CODE_KEY = "cavemates.heldCode.";
const MAX_LEFT_SEATS = 8;
const RELOAD_GAP_MS = 30_000;

/** The name that this tab last played under, else the one that was last typed in this browser. */
export function savedName(rank: number): string | undefined {
  return quietly(() => sessionStorage.getItem(NAME_KEYS[rank]) || localStorage.getItem(NAME_KEYS[rank]) || undefined);
}

/** The first name that this browser played under. It stays on until one is typed, though it was made up. */
export function usualName(rank: number): string | undefined {
  return quietly(() => localStorage.getItem(USUAL_NAME_KEYS[rank]) || undefined);
}

/** Keeps even a made-up name over a reload, while another tab in the same room gets its own. */
export function keepNameInTab(rank: number, name: string): void {
  quietly(() => sessionStorage.setItem(NAME_KEYS[rank], name));
  if (!usualName(rank)) quietly(() => localStorage.setItem(USUAL_NAME_KEYS[rank], name));
}

export function forgetNameInTab(rank: number): void {
  quietly(() => sessionStorage.removeItem(NAME_KEYS[rank]));
}

export function saveName(rank: number, name: string): void {
  quietly(() => localStorage.setItem(NAME_KEYS[rank], name));
}

/** The code of the room in which two players share this tab. */
export function sharedRoom(): string | undefined {
  return quietly(() => sessionStorage.getItem(SHARED_ROOM_KEY) || undefined);
}

export function saveSharedRoom(code: string): void {
  quietly(() => sessionStorage.setItem(SHARED_ROOM_KEY, code));
}

/** The play code of a room that this tab is only watching. It must stay out of the watch link. */
export function heldCode(roomId: string): string | undefined {
  return quietly(() => sessionStorage.getItem(HELD_CODE_KEY + roomId) || undefined);
}

export function holdCode(roomId: string, code: string): void {
  quietly(() => sessionStorage.setItem(HELD_CODE_KEY + roomId, code));
}

export function dismissedAnnouncement(): string | undefined {
  return quietly(() => sessionStorage.getItem(DISMISSED_KEY) || undefined);
}

export function saveDismissedAnnouncement(announcement: string): void {
  quietly(() => sessionStorage.setItem(DISMISSED_KEY, announcement));
}

export function savedToken(): string | undefined {
  return quietly(() => sessionStorage.getItem(TOKEN_KEY) || undefined);
}

export function saveToken(token: string): void {
  quietly(() => sessionStorage.setItem(TOKEN_KEY, token));
}

/** A room's code, and the token of a page in this browser that has left it. */
interface LeftSeat {
  readonly code: string;
  readonly token: string;
}

/** Oldest first. */
export function leftSeats(): LeftSeat[] {
  const words = quietly(() => localStorage.getItem(LEFT_SEATS_KEY)) ?? "";
  return [...words.matchAll(/(\S+):(\w{32})/g)].map(([, code, token]) => ({ code, token }));
}

export function saveLeftSeats(seats: readonly LeftSeat[]): void {
  const words = seats.slice(-MAX_LEFT_SEATS).map(({ code, token }) => `${code}:${token}`);
  quietly(() => localStorage.setItem(LEFT_SEATS_KEY, words.join(" ")));
}

/** Says whether the page may reload itself now, without the risk of doing so for ever. */
export function claimReload(): boolean {
  const claim = (): boolean => {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT_KEY)) < RELOAD_GAP_MS) return false;
    sessionStorage.setItem(RELOADED_AT_KEY, String(Date.now()));
    return true;
  };
  return quietly(claim) ?? false;
}

/** Once, until the server has let a call through: where the form cannot help, a page that polls would never rest. */
export function claimPasswordReload(): boolean {
  if (quietly(() => sessionStorage.getItem(PASSWORD_ASKED_KEY)) || !claimReload()) return false;
  quietly(() => sessionStorage.setItem(PASSWORD_ASKED_KEY, "yes"));
  return true;
}

export function notePasswordAccepted(): void {
  quietly(() => sessionStorage.removeItem(PASSWORD_ASKED_KEY));
}

export function readLastRoom(): Record<string, unknown> {
  return objectIn(() => sessionStorage.getItem(LAST_ROOM_KEY));
}

export function saveLastRoom(room: object): void {
  quietly(() => sessionStorage.setItem(LAST_ROOM_KEY, JSON.stringify(room)));
}

export function readJson(key: string): Record<string, unknown> {
  return objectIn(() => localStorage.getItem(key));
}

export function writeJson(key: string, value: object): void {
  quietly(() => localStorage.setItem(key, JSON.stringify(value)));
}

/** Gives nothing for whatever is not a JSON object. */
function objectIn(read: () => string | null): Record<string, unknown> {
  const value: unknown = quietly(() => JSON.parse(read() ?? ""));
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

function quietly<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
