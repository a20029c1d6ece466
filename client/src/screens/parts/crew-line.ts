import { isolated, language, text } from "../../text.ts";

/** The names of a team in one line, with its bots marked. */
export function crewLine(crew: readonly { readonly name: string; readonly bot: boolean }[]): string {
  const names = crew.map(({ name, bot }) => (bot ? text.home.bot(isolated(name)) : isolated(name)));
  return new Intl.ListFormat(language, { style: "narrow" }).format(names);
}
