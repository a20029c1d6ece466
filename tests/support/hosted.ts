import { afterAll, beforeAll } from "vitest";
import { host } from "./command.ts";

/** One built server for all the tests around it. It is filled in before the first. */
export function useHost(args) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await host(args)));
  afterAll(() => server.stop());
  return server;
}
