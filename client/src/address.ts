// Where the server is and which page this is, both read from the page's own address.

export const SERVER_URL = new URL(document.baseURI);
export const PRACTICE_URL = new URL("practice", SERVER_URL);

// The base is relative, and would shift as the address changes.
document.querySelector("base")?.setAttribute("href", SERVER_URL.href);

export type RoomPage =
  | { readonly kind: "play"; readonly code: string }
  | { readonly kind: "watch"; readonly id: string; readonly isTv?: boolean };
/** Each of these is fetched only when it is opened. A replay with no id is one from a file. */
export type LatePage =
  | { readonly kind: "replay"; readonly id?: string }
  | { readonly kind: "cave"; readonly id: string }
  | { readonly kind: "tv" | "records" | "runs" | "admin" | "edit" | "gallery" };
export type Page = RoomPage | LatePage | { readonly kind: "home" | "practice" | "unknown" };

const PLAIN_PAGES = ["practice", "replay", "tv", "records", "runs", "admin", "edit", "gallery"] as const;

export function currentPage(): Page {
  const path = location.pathname.slice(SERVER_URL.pathname.length);
  const [, word = "", key] = /^(\w+)(?:\/([^/]+))?\/?$/.exec(path) ?? [];
  const route = word.toLowerCase();
  if (!key) return { kind: path === "" ? "home" : (PLAIN_PAGES.find((kind) => kind === route) ?? "unknown") };
  if (route === "r") return { kind: "play", code: key };
  if (route === "c") return { kind: "cave", id: key };
  return route === "watch" || route === "replay" ? { kind: route, id: key } : { kind: "unknown" };
}

/** Goes to another of our pages without loading anything, so it works with no network, and sound plays on. */
export function goTo(address: string | URL, { startsAtOnce = false } = {}): void {
  history.pushState({ startsAtOnce }, "", address);
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** Whether this page was opened to start its round at once. It says so only once, so a reload starts nothing. */
export function takeWishToStart(): boolean {
  const startsAtOnce = history.state?.startsAtOnce === true;
  keepPlace(keptPlace());
  return startsAtOnce;
}

/** A game, and perhaps a level of it. */
export interface Place {
  readonly game?: string;
  readonly level?: string;
}

/** It is kept with this entry of the history, so it outlasts a reload. */
export function keepPlace({ game, level }: Place): void {
  history.replaceState({ game, level }, "");
}

export function keptPlace(): Place {
  return history.state ?? {};
}

export function playAddress(code: string): string {
  return new URL(`r/${encodeURIComponent(code)}`, SERVER_URL).href;
}

export function watchAddress(id: string): string {
  return new URL(`watch/${encodeURIComponent(id)}`, SERVER_URL).href;
}

export function replayAddress(id: string): string {
  return new URL(`replay/${encodeURIComponent(id)}`, SERVER_URL).href;
}

export function caveAddress(id: string): string {
  return new URL(`c/${encodeURIComponent(id)}`, SERVER_URL).href;
}

/** `from` starts a draft from any level. `remix` and `revise` do from a published one: with credit, or as its next version. */
export function editorAddress(start?: { readonly way: "from" | "remix" | "revise"; readonly id: string }): string {
  return new URL(start ? `edit?${start.way}=${encodeURIComponent(start.id)}` : "edit", SERVER_URL).href;
}
