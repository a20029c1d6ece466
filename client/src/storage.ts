// What the browser remembers. Storage may be blocked, and then nothing is remembered.

const NAME_KEY = "cavemates.name";
const RELOADED_AT_KEY = "cavemates.reloadedAt";
const TOKEN_KEY = "cavemates.token";
const TOKEN_IN_USE_KEY = "cavemates.isTokenInUse";
const RELOAD_GAP_MS = 30_000;

/** The name that this tab last played under, else the one that was last typed in this browser. */
export function savedName(): string | undefined {
  return quietly(() => sessionStorage.getItem(NAME_KEY) || localStorage.getItem(NAME_KEY) || undefined);
}

/** Keeps even a made-up name over a reload, while another tab gets its own. */
export function keepNameInTab(name: string): void {
  quietly(() => sessionStorage.setItem(NAME_KEY, name));
}

export function saveName(name: string): void {
  quietly(() => localStorage.setItem(NAME_KEY, name));
}

/** This tab's claim to its seats, unless a page that is still open has it: a duplicated tab gets a copy of all this. */
export function savedToken(isReload: boolean): string | undefined {
  const isFree = (): boolean => isReload || sessionStorage.getItem(TOKEN_IN_USE_KEY) !== "true";
  return quietly(() => (isFree() && sessionStorage.getItem(TOKEN_KEY)) || undefined);
}

export function saveToken(token: string, isInUse: boolean): void {
  quietly(() => {
    sessionStorage.setItem(TOKEN_KEY, token);
    sessionStorage.setItem(TOKEN_IN_USE_KEY, String(isInUse));
  });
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

function quietly<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
