import { savedToken, saveToken } from "../storage.ts";

/** The secret that gets this tab its seat back, after a drop or a reload. Another tab has another. */
export const seatToken = {
  value: savedToken(isReload()) ?? makeToken(),

  renew(): void {
    seatToken.value = makeToken();
    saveToken(seatToken.value, true);
  },
};

saveToken(seatToken.value, true);
window.addEventListener("pageshow", () => saveToken(seatToken.value, true));
window.addEventListener("pagehide", () => saveToken(seatToken.value, false));

/** A page that crashed, or that a phone threw out of memory, had no chance to give its token back. */
function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded === true);
}

/** Browsers keep `crypto.randomUUID` for HTTPS. */
function makeToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
