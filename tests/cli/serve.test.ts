import { expect, onTestFinished, test } from "vitest";
import { cavemates, host } from "../support/command.ts";
import { getJson, openRoom } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";

async function hosted(...args) {
  const server = await host(...args);
  onTestFinished(() => server.stop());
  return server;
}

test("start-up prints the addresses and a QR code, and a signal stops it cleanly", async () => {
  const server = await hosted();
  expect(server.output.stdout).toMatch(
    /On this computer: +http:.*\n +On your network: .*\n +Runs are kept in: .*\n\n( +[█▀▄ ]{25,}\n){12,}/,
  );
  expect(server.output.stdout).toContain('press "Dig now"');
  await openRoom(server.url);
  expect([await server.stop("SIGINT"), server.output.stderr]).toEqual([0, ""]);
});

test("a SIGTERM to `npm start` stops the server, though npm's shell does not pass it on", async () => {
  const server = await host([], { command: ["npm", "start", "--silent", "--ignore-scripts", "--"] });
  await server.stop();
  expect(server.output.stdout).toContain('"msg":"Stopping"');
  await expect(fetch(server.url)).rejects.toThrow();
});

test("one bad file in --levels is reported, and the rest load beside the shipped caves", async () => {
  const folder = scratchFolder({ "mine/good.txt": "####\n#PDX\n####", "bad.txt": "####\n#PQX\n####" });
  const server = await hosted(["--levels", folder, "--data", folder]);
  const ids = (await getJson(`${server.url}/api/levels`)).map(({ id }) => id);
  expect([ids[0], ids.at(-1), ids.includes("bad")]).toEqual(["cave/01-first-light", "mine/good", false]);
  await expect.poll(() => server.output.stderr).toContain('bad.txt:2:3: unknown tile "Q"');
});

test("flags are environment variables too, where empty means unset", async () => {
  const server = await hosted([], {
    env: { CAVEMATES_PUBLIC_URL: "https://example.org/caves/", CAVEMATES_LEVELS: "" },
  });
  expect((await openRoom(server.url)).playUrl).toMatch(/^https:\/\/example\.org\/caves\/r\/\w+$/);
});

test("start-up says whether there is a password, and names a variable that is misspelt", async () => {
  const server = await hosted(["--public-url", "https://caves.example.org"], { env: { CAVEMATES_PASWORD: "sesame" } });
  expect(server.output.stdout).toMatch(/Password: +none/);
  await expect.poll(() => server.output.stderr).toContain("CAVEMATES_PASWORD is not a setting");
  expect(server.output.stderr).not.toContain("sesame");
});

test("a .env file in the working folder is not read", async () => {
  const cwd = scratchFolder({ ".env": "COLYSEUS_CLOUD=1\nCAVEMATES_PUBLIC_URL=https://example.org\n" });
  const server = await hosted([], { cwd, env: { CAVEMATES_PUBLIC_URL: "" } });
  expect((await openRoom(server.url)).playUrl).toContain(server.url);
  expect(server.output.stdout).not.toContain(".env");
});

test("a busy port gets a plain message", async () => {
  const { port } = new URL((await hosted()).url);
  expect(cavemates(["--host", "127.0.0.1"], { env: { PORT: port }, cwd: scratchFolder() })).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use. Stop the program that has it, or choose another with --port.\n`,
  });
});

test("a missing levels folder gets a plain message", () => {
  expect(cavemates(["--levels", "nowhere"])).toMatchObject({
    status: 1,
    stderr: "cannot load levels from nowhere: no such file or folder\n",
  });
});
