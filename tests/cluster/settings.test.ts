import { expect, onTestFinished, test } from "vitest";
import { membershipOf } from "../../server/src/cluster/settings.ts";
import { newPostgres, POSTGRES_URL } from "../store/databases.ts";
import { host } from "../support/command.ts";
import { freePort, redisPath, startRedis } from "./daemons.ts";

// Made-up hosts: only the last test opens a connection.
const SOUND = { redisUrl: "redis://:sesame@redis.test", serverName: "a", hasSharedDatabase: true };

test("a URL gives its parts", () => {
  expect(membershipOf({ ...SOUND, redisUrl: "rediss://me:a%2Fb@[::1]:7000/3" })).toEqual({
    name: "a",
    redis: { host: "::1", port: 7000, username: "me", password: "a/b", db: 3, tls: {} },
  });
});

test.each([
  [{ redisUrl: "sesame" }, "--redis-url must"],
  [{ redisUrl: "http://:sesame@redis.test" }, "--redis-url must"],
  [{ redisUrl: "redis://sesame:12/sesame@redis.test" }, "--redis-url must"],
  [{ redisUrl: "redis://:sesame%@redis.test" }, "--redis-url must"],
  [{ redisUrl: undefined }, "Give --redis-url too"],
  [{ hasSharedDatabase: false }, "--database-url"],
  [{ serverName: undefined }, "--server-name"],
  [{ serverName: "a/b" }, "--server-name"],
  [{ serverName: "a".repeat(33) }, "--server-name"],
])("%j is explained without the password", (change, advice) => {
  const join = () => membershipOf({ ...SOUND, ...change });
  expect(join).toThrow(advice);
  expect(join).not.toThrow("sesame");
});

test.skipIf(!redisPath || !POSTGRES_URL)(
  "a wrong password or a stopped Redis ends the start, in one line",
  async () => {
    const redis = await startRedis(await freePort());
    onTestFinished(redis.stop);
    const { flags } = await newPostgres();
    const failure = () =>
      host([...flags, "--server-name", "a", "--redis-url", `redis://:open-sesame@127.0.0.1:${redis.port}`]).catch(
        String,
      );
    const line = (fault) => new RegExp(`start: [^\\n]*Cannot use Redis at 127.0.0.1:\\d+ \\(${fault}\\)[-\\w ,.]*\\n$`);
    expect(await failure()).toMatch(line("WRONGPASS"));
    await redis.stop();
    expect(await failure()).toMatch(line("ECONNREFUSED"));
  },
);
