import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Scene } from "./scenes.ts";

const PATIENCE_MS = 60_000;
/** The bundler puts it beside this file. */
const CLOCK_FILE = "./server-clock.js";

/** The built server on loopback, with its clock held still. */
export class HeldServer {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static async start(scenes: readonly Scene[]): Promise<HeldServer> {
    const levelsDir = await mkdtemp(join(tmpdir(), "cavemates-"));
    for (const { levelId, cave } of scenes) await writeFile(join(levelsDir, `${levelId}.txt`), cave);
    const child = fork("dist/server/main.js", ["--port", "0", "--host", "127.0.0.1", "--levels", levelsDir], {
      execArgv: ["--import", new URL(CLOCK_FILE, import.meta.url).href],
      // No allowance comes back while the clock stands still.
      env: { CAVEMATES_MAX_REQUESTS: "1000000", CAVEMATES_MAX_LOAD: "100" },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout?.on("data", (text: Buffer) => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text.toString()) ?? [];
        if (address) resolve(address);
      });
      child.once("exit", () => reject(new Error("the server did not start.")));
    }).finally(() => rm(levelsDir, { recursive: true }));
    return new HeldServer(child, url);
  }

  async advance(passedMs: number): Promise<void> {
    this.child.send(passedMs);
    await once(this.child, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
  }

  /** GETs the route, or POSTs the body if there is one. */
  async api<Answer>(route: string, body?: object): Promise<Answer> {
    const response = await fetch(`${this.url}/api/${route}`, body && { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`/api/${route} answered ${await response.text()}`);
    return response.json();
  }

  stop(): void {
    this.child.kill();
  }
}
