import { cavemates } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Gives a way to run the command, with its arguments as one string, in a new folder that holds `files`. */
export function inScratch(files) {
  const cwd = scratchFolder(files);
  return Object.assign((args, options) => cavemates(args.split(" "), { cwd, ...options }), { cwd });
}
