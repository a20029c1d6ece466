// The games that are recorded in a BDCFF cave, as `[replay]` or as the older `[demo]`.

import { type Demo, MAX_DIFFICULTY, MAX_STEPS, type Problem } from "../../../../core/level.ts";
import type { Line } from "../../../../core/lines.ts";
import { quote } from "../../../../core/plain-text.ts";
import { entryOf, integer, problemOn, readWords, SEED, wordsOf } from "./entries.ts";

const DIFFICULTY = integer(1, MAX_DIFFICULTY);

export function readDemo(lines: readonly Line[]): Demo | Problem {
  const demo = { difficulty: 1, seed: 0, moves: "" };
  const errors: Problem[] = [];
  for (const line of lines) {
    const entry = entryOf(line);
    if (entry.key === "level") demo.difficulty = readWords(entry, wordsOf(entry), [DIFFICULTY], errors)?.[0] ?? 1;
    if (entry.key === "randomseed") demo.seed = readWords(entry, wordsOf(entry), [SEED], errors)?.[0] ?? 0;
    if (errors.length > 0) return errors[0];
    if (entry.key !== "movements" && line.text.includes("=")) continue;

    for (const [word] of (line.text.includes("=") ? entry.value : line.text).matchAll(/\S+/g)) {
      const [, letters, count] = /^([a-z.]*)(\d*)$/i.exec(word) ?? [];
      if (letters === undefined) return problemOn(line, `${quote(word)} is not a move, like r12 or .`);
      if (/k/i.test(letters))
        return problemOn(line, "the player gives up in this recording, which Cavemates does not replay");
      const steps = Number(count || 1);
      if (demo.moves.length + steps > MAX_STEPS)
        return problemOn(line, `the recording is too long: the limit is ${MAX_STEPS} steps`);
      demo.moves += moveOf(letters).repeat(steps);
    }
  }
  return demo;
}

/** A diagonal is played as its sideways part. */
function moveOf(letters: string): string {
  const move = [..."rlud"].find((letter) => letters.toLowerCase().includes(letter)) ?? ".";
  return /[RLUD]/.test(letters) ? move.toUpperCase() : move;
}
