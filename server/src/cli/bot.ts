import { MAX_SEATS } from "#shared/core/input.ts";
import { Bot, type Parting } from "../bots/bot.ts";
import { parseLink } from "../bots/link.ts";
import { UserError } from "../user-error.ts";

export interface BotFlags {
  readonly players: number;
  readonly seconds?: number;
  readonly password?: string;
}

export async function bot(url: string, { players, seconds, password }: BotFlags): Promise<void> {
  const link = parseLink(url);
  const isWatching = link.route === "watch";
  if (!isWatching && players > MAX_SEATS) {
    throw new UserError(`A room has ${MAX_SEATS} seats at most, so a play link takes up to --players ${MAX_SEATS}.`);
  }
  const bots: Bot[] = [];
  const isTimeUp = timeUp(seconds);
  try {
    // One by one, so that the first to arrive is also the first in the summary.
    while (bots.length < players) bots.push(await Bot.join(link, undefined, password?.trim()));
  } catch (error) {
    await Promise.all(bots.map((each) => each.leave()));
    if (bots.length === 0 || !(error instanceof UserError)) throw error;
    throw new UserError(`${error.message} Only ${bots.length} of ${players} got in, and left again.`);
  }
  const who = counted(players, isWatching ? "spectator" : "computer teammate");
  console.log(`${who} joined${seconds === undefined ? "" : ` for ${seconds} s`}. Press Ctrl+C to leave.`);

  const partings = await Promise.race([Promise.all(bots.map(({ parting }) => parting)), isTimeUp]);
  await Promise.all(bots.map((each) => each.leave()));
  console.log(summary(bots, isWatching));
  if (partings) reportEarlyEnd(partings);
}

function timeUp(seconds: number | undefined): Promise<undefined> {
  return new Promise((resolve) => {
    const end = (): void => resolve(undefined);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, end);
    if (seconds !== undefined) setTimeout(end, 1000 * seconds).unref();
  });
}

function summary(bots: readonly Bot[], isWatching: boolean): string {
  const [{ rounds, wins }] = bots.map(({ totals }) => totals).sort((a, b) => b.rounds - a.rounds);
  const lines = bots.map(({ name, totals: { deeds } }) => {
    const counts = Object.entries(deeds).map(([noun, count]) => counted(count, noun));
    return `  ${name}: ${counts.join(", ") || "waited for a seat"}`;
  });
  return [`${counted(rounds, "round")} finished, ${wins} won.`, ...(isWatching ? [] : lines)].join("\n");
}

function reportEarlyEnd(partings: readonly Parting[]): void {
  if (partings.includes("cutOff")) throw new UserError("The room closed, or the connection to it was lost.");
  console.log("The room's leader sent the bots away.");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
