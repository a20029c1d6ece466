#!/usr/bin/env node
import { runProgram } from "./cli/program.ts";

// A reader such as `head` may stop listening early; that is no error of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// `npm start` moves to the package's folder, but paths were typed from where it was run.
const { npm_lifecycle_event: script, npm_package_name: owner, INIT_CWD: typedIn } = process.env;
if (script === "start" && owner === "cavemates" && typedIn) process.chdir(typedIn);

await runProgram(process.argv);
