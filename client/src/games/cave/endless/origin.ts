import { dailyDateOf, endlessOrderOf } from "#shared/games/cave/generator/ids.ts";
import { text } from "../../../text.ts";
import type { Origin } from "../../kit.ts";

export function originOf(levelId: string): Origin | undefined {
  const words = text.endless;
  const order = endlessOrderOf(levelId);
  if (order) return { label: `${words.title} · ${words.difficulties[order.difficulty - 1]}` };
  return dailyDateOf(levelId) ? { label: words.daily, lastWords: words.dailyDone } : undefined;
}
