// Where the server is and which page this is, both read from the page's own address.

export const SERVER_URL = new URL(document.baseURI);

export type RoomPage =
  { readonly kind: "play"; readonly code: string } | { readonly kind: "watch"; readonly id: string };
export type Page = RoomPage | { readonly kind: "home" } | { readonly kind: "unknown" };

export function currentPage(): Page {
  const path = location.pathname.slice(SERVER_URL.pathname.length);
  const [, route, key] = /^(r|watch)\/([^/]+)\/?$/i.exec(path) ?? [];
  if (route) return route.toLowerCase() === "r" ? { kind: "play", code: key } : { kind: "watch", id: key };
  return { kind: path === "" ? "home" : "unknown" };
}

export function playAddress(code: string): string {
  return new URL(`r/${encodeURIComponent(code)}`, SERVER_URL).href;
}

export function watchAddress(id: string): string {
  return new URL(`watch/${encodeURIComponent(id)}`, SERVER_URL).href;
}
