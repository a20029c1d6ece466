// Stands in for the parts of Colyseus that we leave out; see vite.config.ts.
export {};
