// `simulate --batch`: a JSON line out for each JSON line in.

import { z } from "zod";
import { describeIssue } from "#shared/core/describe-issue.ts";
import { levelAt } from "../levels/level-file.ts";
import { rememberingReader } from "../levels/remembering-reader.ts";
import { messageOf, UserError } from "../user-error.ts";
import { RUN_LIMITS } from "./run-limits.ts";
import { playRun, reportOf } from "./simulate.ts";

const MAX_LINE_LENGTH = 8 * 1024 * 1024;

const batchLine = z.object({
  file: z.string().refine((path) => !path.includes("\0"), "this is not a path"),
  moves: z.union([z.string().transform((moves) => [moves]), z.array(z.string()).min(1)]).optional(),
  steps: within(RUN_LIMITS.steps),
  seed: within(RUN_LIMITS.seed),
  cave: within(RUN_LIMITS.cave),
  level: within(RUN_LIMITS.level),
  replay: within(RUN_LIMITS.replay),
});

/** Says whether every line could be played. */
export async function simulateBatch(): Promise<boolean> {
  let allOk = true;
  const read = rememberingReader();
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) {
    if (line.trim() === "") continue;
    try {
      const { file, ...run } = parseLine(line);
      console.log(JSON.stringify(reportOf(playRun(levelAt(read(file), run.cave ?? 0), run))));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error) }));
      allOk = false;
    }
  }
  return allOk;
}

/** Unlike readline, this keeps no more of an endless line than it takes to refuse it. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    for (const [index, part] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      if (line.length <= MAX_LINE_LENGTH) line += part;
    }
  }
  yield line;
}

function parseLine(line: string): z.infer<typeof batchLine> {
  if (line.length > MAX_LINE_LENGTH)
    throw new UserError(`the line is too long: the limit is ${MAX_LINE_LENGTH / 2 ** 20} MB`);
  let json: unknown;
  try {
    // Scripts often write null for what they leave out.
    json = JSON.parse(line.trim(), (_, value: unknown) => value ?? undefined);
  } catch {
    throw new UserError("the line is not valid JSON");
  }
  const parsed = batchLine.safeParse(json);
  if (!parsed.success) throw new UserError(describeIssue(parsed.error));
  return parsed.data;
}

function within([min, max]: readonly [number, number]): z.ZodOptional<z.ZodInt> {
  return z.int().min(min).max(max).optional();
}
