import type { Job, Jobs, Message } from "./jobs.ts";

/** The editor's worker thread, which does one job at a time. It is started when it is first needed. */
export class BackRoom {
  private worker: Worker | undefined;

  /** Rejects if the worker's script cannot be had, or fails. A job that is stopped never settles. */
  do<Name extends keyof Jobs, Progress>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onProgress?: (progress: Progress) => void,
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }: MessageEvent<Message>): void =>
        "result" in data ? resolve(data.result as ReturnType<Jobs[Name]>) : onProgress?.(data.progress as Progress);
      this.worker.onerror = (event): void => {
        event.preventDefault();
        this.stop();
        reject(new Error(event.message));
      };
      this.worker.postMessage({ name, args } satisfies Job);
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
