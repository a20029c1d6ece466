import { JOBS, type Job, type Message } from "./jobs.ts";

const send = (message: Message): void => self.postMessage(message);

// A job's last argument is its way to report progress.
self.addEventListener("message", ({ data: { name, args } }: MessageEvent<Job>) =>
  send({ result: Reflect.apply(JOBS[name], undefined, [...args, (progress: unknown) => send({ progress })]) }),
);
