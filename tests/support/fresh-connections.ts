// `fetch` keeps no connection in tests. While a test blocks its thread, as `spawnSync` does, a server may close
// an idle one unnoticed, and the next request on it would fail.

const keepingFetch = globalThis.fetch;

globalThis.fetch = (url, options) => {
  const headers = new Headers(options?.headers ?? url.headers);
  headers.set("Connection", "close");
  return keepingFetch(url, { ...options, headers });
};
