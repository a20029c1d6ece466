#!/usr/bin/env node
import { runProgram } from "./cli/program.ts";

// A reader such as `head` may stop listening early; that is no error of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await runProgram(process.argv);
