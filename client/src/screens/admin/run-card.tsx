import type { JSX } from "preact";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import { formatRunTime, type RunListing } from "#shared/net/runs.ts";
import { replayAddress } from "../../address.ts";
import { formatNumber, isolated, language, levelText, text } from "../../text.ts";
import { crewLine } from "../parts/crew-line.ts";
import { Card } from "./card.tsx";
import { RemoveNameButton } from "./names.tsx";
import type { Powers } from "./powers.ts";
import { adminText } from "./words.ts";

export type ShownRun = RunListing & { readonly rank?: number };

export function RunCard({ powers, run }: { powers: Powers; run: ShownRun }): JSX.Element {
  const words = adminText().records;
  const { replay: id, levelName, rank, players, crew } = run;
  const names = crewLine(crew);
  const time = formatRunTime(run.ticks);
  const offer = (): void =>
    powers.confirm(
      {
        title: words.confirm,
        effect: words.effect(names, isolated(levelText(levelName, run.level)), time),
        yes: words.yes,
      },
      { route: "remove-run", body: { id }, done: words.done },
    );
  return (
    <Card
      level={run.level}
      levelName={levelName}
      marks={[
        rank !== undefined && words.place(rank, players),
        words.result(time, formatNumber(run.score)),
        new Date(run.playedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
      ]}
      watch={{ address: replayAddress(id), label: words.watchRun(names) }}
      end={{ text: words.remove, label: words.removeOne(names), offer }}
    >
      {crew.map(({ name, bot }, index) => (
        <li key={index}>
          <p class="admin-subject">{bot ? text.home.bot(isolated(name)) : isolated(name)}</p>
          {name !== REMOVED_NAME && <RemoveNameButton powers={powers} name={name} />}
        </li>
      ))}
    </Card>
  );
}
