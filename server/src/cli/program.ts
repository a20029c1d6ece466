// The commands and their flags. Each command loads its own code, so only `serve` loads the server.

import { Command, CommanderError, Option } from "commander";
import { version } from "../../../package.json";
import type { LocationFlags } from "../store/location.ts";
import { messageOf } from "../user-error.ts";
import type { BotFlags } from "./bot.ts";
import type { CheckFlags } from "./check.ts";
import type { ConvertFlags } from "./convert.ts";
import { databaseUrlOption, dataOption, integer, setting } from "./options.ts";
import { RUN_LIMITS } from "./run-limits.ts";
import { forgetEmptySettings, type ServeFlags, serveOptions } from "./serve-options.ts";
import type { SimulateFlags } from "./simulate.ts";
import type { SolveFlags } from "./solve.ts";

const ExitCode = { fine: 0, badInput: 1, wrongUsage: 2 } as const;

const MAX_BOTS = 200;
const MAX_BOT_SECONDS = 7 * 24 * 60 * 60;

const MOVES_HELP = `
A move is one character, and . waits:
  cave  a step: u d l r walk, U D L R grab
  maze  a move of the player: u d l r turn
  well  a tick: l r shift, u U rotate clockwise and back, d drops a row, D drops all the way`;

export async function runProgram(argv: readonly string[]): Promise<void> {
  forgetEmptySettings(process.env);
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? ExitCode.fine : ExitCode.wrongUsage;
    } else {
      console.error(messageOf(error));
      process.exitCode = ExitCode.badInput;
    }
  }
}

function createProgram(): Command {
  const program = new Command("cavemates")
    .description("Co-op cave digging, a maze and a well: host with one command, play together in any browser.")
    .version(version)
    .showHelpAfterError('Run "cavemates --help" for the commands, and "cavemates help COMMAND" for their flags.')
    .addHelpText("after", '\nFor the flags of hosting, run "cavemates help serve".')
    .exitOverride();

  const serve = program.command("serve", { isDefault: true }).description("host the game (the default command)");
  for (const option of serveOptions()) serve.addOption(option);
  serve.allowExcessArguments().action(async (flags: ServeFlags, command: Command) => {
    // Being the default command, this is where a mistyped command ends up.
    if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
    await (await import("./serve.ts")).serve(flags);
  });

  program
    .command("check")
    .description("check level files")
    .argument("<file...>")
    .addOption(caveOption("all"))
    .addOption(difficultyOption())
    .option("--json", "print a JSON line for each level")
    .action(async (files: string[], flags: CheckFlags) => {
      finish((await import("./check.ts")).check(files, flags));
    });

  program
    .command("simulate")
    .description("play a level without a network")
    .argument("[file]")
    .option("--moves <moves>", "one seat's moves, such as ..rrd (see below); repeat for more seats", collect)
    .option("--steps <n>", "play this many steps, waiting once the moves run out", integer(...RUN_LIMITS.steps))
    .addOption(seedOption())
    .addOption(caveOption("0"))
    .addOption(difficultyOption())
    .addOption(
      new Option("--replay <index>", "play a game that is recorded in a .bd cave, from 0")
        .argParser(integer(...RUN_LIMITS.replay))
        .conflicts(["moves", "seed", "level"]),
    )
    .option("--record <file>", "write the replay here")
    .option("--json", "print the result as JSON")
    .addOption(
      new Option("--batch", "read one run from each JSON line on standard input").conflicts([
        "moves",
        "steps",
        "seed",
        "cave",
        "level",
        "replay",
        "record",
      ]),
    )
    .addHelpText("after", MOVES_HELP)
    .action(async (file: string | undefined, flags: SimulateFlags & { batch?: boolean }, command: Command) => {
      if (flags.batch && file === undefined) finish(await (await import("./batch.ts")).simulateBatch());
      else if (!flags.batch && file !== undefined) (await import("./simulate.ts")).simulate(file, flags);
      else command.error("error: give either a level file or --batch");
    });

  program
    .command("solve")
    .description("search for a way to win a cave")
    .argument("<file>")
    .option("--players <n>", "how many diggers (default: the cave's smallest team)", integer(...RUN_LIMITS.players))
    .option("--seconds <s>", "give up after this long", integer(...RUN_LIMITS.seconds), 10)
    .addOption(seedOption())
    .addOption(caveOption("0"))
    .addOption(difficultyOption())
    .option("--record <file>", "write the winning replay here")
    .option("--json", "print the result as JSON")
    .action(async (file: string, flags: SolveFlags) => {
      (await import("./solve.ts")).solve(file, flags);
    });

  program
    .command("convert")
    .description("write a cave in the Cavemates text format, and name what that loses")
    .argument("<file>")
    .addOption(caveOption("0"))
    .addOption(difficultyOption())
    .addOption(seedOption())
    .option("-o, --out <file>", "write a new file here (default: standard output)")
    .action(async (file: string, flags: ConvertFlags) => {
      (await import("./convert.ts")).convert(file, flags);
    });

  program
    .command("verify")
    .description("play replays again, and check that they reach their recorded results")
    .argument("<file...>")
    .option("--json", "print a JSON line for each replay")
    .action(async (files: string[], { json = false }: { json?: boolean }) => {
      finish((await import("./verify.ts")).verify(files, json));
    });

  program
    .command("backup")
    .description("copy the stored runs and caves into one new file, also while the server runs")
    .argument("<out>")
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .action(async (out: string, flags: LocationFlags) => {
      await (await import("./backup.ts")).backup(out, flags);
    });

  program
    .command("restore")
    .description("put a backup into a new data folder or an empty database")
    .argument("<file>")
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .action(async (file: string, flags: LocationFlags) => {
      await (await import("./backup.ts")).restore(file, flags);
    });

  program
    .command("bot")
    .description("join a play link with computer teammates, or a watch link as spectators")
    .argument("<url>")
    .option("--players <n>", `how many: up to 8 teammates, or ${MAX_BOTS} spectators`, integer(1, MAX_BOTS), 1)
    .option("--seconds <s>", "leave after this long (default: stay until Ctrl+C)", integer(1, MAX_BOT_SECONDS))
    .addOption(setting("--password <password>", "the server's password, if it has one"))
    .action(async (url: string, flags: BotFlags) => {
      await (await import("./bot.ts")).bot(url, flags);
    });

  return program;
}

function finish(allOk: boolean): void {
  process.exitCode = allOk ? ExitCode.fine : ExitCode.badInput;
}

function caveOption(otherwise: string): Option {
  const description = `which level of the file, from 0 (default: ${otherwise})`;
  return new Option("--cave <index>", description).argParser(integer(...RUN_LIMITS.cave));
}

function difficultyOption(): Option {
  const description = "the difficulty of a .bd cave, 1 to 5 (default: 1)";
  return new Option("--level <difficulty>", description).argParser(integer(...RUN_LIMITS.level));
}

function seedOption(): Option {
  return new Option("--seed <seed>", "start the random generator here").argParser(integer(...RUN_LIMITS.seed));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
