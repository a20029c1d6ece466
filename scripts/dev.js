// `npm run dev`: Vite serves the client with hot reloading, and the server restarts on every change.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { build, createServer } from "vite";

const PARENT_CHECK_MS = 250;
const parentId = process.ppid;

// Vite's config must know these two flags as well, and reads them from the environment.
const { values } = parseArgs({ strict: false, options: { port: { type: "string" }, host: { type: "string" } } });
if (values.port) process.env.PORT = String(values.port);
if (values.host) process.env.CAVEMATES_HOST = String(values.host);

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;

async function restartServer() {
  if (server?.exitCode === null && server.kill()) await once(server, "exit");
  // Its start-up text would point at the built page, which does not reload.
  server = spawn(process.execPath, ["dist/server/main.js", ...process.argv.slice(2)], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  console.log("Server started.");
}

await build({
  configFile: "server/vite.config.ts",
  mode: "development",
  build: { watch: {} },
  plugins: [{ name: "restart-server", writeBundle: restartServer }],
});
// A build leaves this on "production", which would switch off hot reloading.
process.env.NODE_ENV = "development";
const client = await createServer({ configFile: "client/vite.config.ts" });
await client.listen();
client.printUrls();

process.on("exit", () => server?.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
// npm runs this through a shell, which dies of a SIGTERM without passing it on.
setInterval(() => process.ppid !== parentId && process.exit(), PARENT_CHECK_MS);
