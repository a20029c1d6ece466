import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { serveOptions } from "../../server/src/cli/serve-options.ts";
import { findProgram } from "../support/programs.ts";

const compose = findProgram(
  ["docker-compose"],
  "the Compose test needs docker-compose on PATH (apt install docker-compose)",
);

/** The container's own layout decides these. */
const FIXED = ["PORT", "CAVEMATES_HOST", "CAVEMATES_DATA", "CAVEMATES_LEVELS"];

describe.skipIf(!compose)("the Compose file", () => {
  let config;
  const service = (name) => {
    const env = { ...process.env, CAVEMATES_PUBLIC_URL: "https://caves.example.org" };
    config ??= execFileSync(compose, ["--profile", "cluster", "config"], { env, encoding: "utf8" });
    return new RegExp(`^  ${name}:\\n(    .*\\n)+`, "m").exec(config)[0];
  };
  const CLUSTER = ["proxy", "server-a", "server-b", "redis", "postgres"];

  test("has one service outside the profile, with a volume for the runs", () => {
    const [, folder] = /CAVEMATES_DATA=(\S+)/.exec(readFileSync("Dockerfile", "utf8"));
    expect(service("cavemates")).toMatch(new RegExp(`(data:|target: )${folder}\\b`));
    expect(service("cavemates")).not.toMatch(/profiles|depends_on|REDIS/);
    for (const name of CLUSTER) expect(service(name)).toMatch(/profiles:\s+- cluster/);
  });

  test("passes every setting on, and outwaits the grace period", () => {
    const settings = serveOptions().filter(({ envVar }) => !FIXED.includes(envVar));
    expect(settings.map(({ envVar }) => envVar).filter((name) => !service("server-a").includes(`${name}:`))).toEqual(
      [],
    );
    expect(settings.find(({ long }) => long === "--grace").defaultValue).toBeLessThan(75);
    for (const name of ["cavemates", "server-a", "server-b"]) {
      expect(service(name)).toContain("CAVEMATES_PUBLIC_URL: https://caves.example.org");
      expect(service(name)).toMatch(/stop_grace_period: (75s|1m15s)/);
    }
  });

  test("publishes only the proxy of a cluster, names no platform, and mounts files that exist", () => {
    expect(CLUSTER.filter((name) => service(name).includes("ports:"))).toEqual(["proxy"]);
    expect(config).not.toContain("platform:");
    const mounted = service("proxy").match(/deploy\/nginx\/[\w.-]+/g);
    expect(mounted.filter(existsSync)).toHaveLength(5);
  });
});
