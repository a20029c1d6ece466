// The benchmark's processes take orders from its main one, and answer each.

import { fork } from "node:child_process";
import { once } from "node:events";

export function obey(orders) {
  process.on("message", async ([order, ...details]) => process.send({ answer: await orders[order](...details) }));
  process.on("disconnect", () => process.exit());
  process.send({ answer: "ready" });
}

/** `name` is an entry of tests/bench/vite.config.ts. With `profiles`, it leaves a CPU profile in that folder. */
export async function launch(name, profiles = undefined) {
  const execArgv = ["--expose-gc", ...(profiles ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`] : [])];
  const child = fork(new URL(`${name}.js`, import.meta.url), { execArgv, serialization: "advanced" });
  const fail = () => {
    console.error(`${name} ended before its time`);
    process.exit(1);
  };
  // Colyseus has things of its own to tell a parent.
  child
    .on("exit", fail)
    .on("message", (message) => Object.hasOwn(message, "answer") && child.emit("answer", message.answer));
  await once(child, "answer");
  return {
    async ask(...order) {
      child.send(order);
      return (await once(child, "answer"))[0];
    },
    async end() {
      child.off("exit", fail).disconnect();
      await once(child, "exit");
    },
  };
}
