import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEARCH_LENGTH } from "#shared/net/admin.ts";
import { RUN_ID } from "#shared/net/runs.ts";
import { text } from "../../text.ts";
import type { Reply } from "./admin-api.ts";
import { Field, Form } from "./form.tsx";
import { usePolled } from "./polling.ts";
import type { Powers } from "./powers.ts";
import { RunCard, type ShownRun } from "./run-card.tsx";
import { LATEST_RECORDS, routeOf, TableChooser } from "./table-chooser.tsx";
import { adminText } from "./words.ts";

export function Records({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, records: words } = adminText();
  const [typed, setTyped] = useState("");
  const [link, setLink] = useState("");
  const [table, setTable] = useState(LATEST_RECORDS);
  const id = /\/replays?\/([\w-]+)/.exec(link)?.[1] ?? link;
  const route = routeOf(table);

  const findRun = async (): Promise<Reply<ShownRun[]>> => {
    const reply = await powers.ask<ShownRun>("find-run", { id });
    if (reply.problem === "gone") return { value: [] };
    return reply.problem ? reply : { value: [reply.value] };
  };
  const type = (next: string): void => {
    setTyped(next);
    if (next === "") setLink("");
  };
  return (
    <section class="panel">
      <h2>{tabs.records}</h2>
      <Form button={words.find} onSubmit={() => setLink(typed.trim())}>
        <Field label={words.link} type="search" maxLength={MAX_SEARCH_LENGTH} value={typed} onType={type} />
      </Form>
      <TableChooser
        powers={powers}
        table={table}
        onChoose={(next) => {
          setTable(next);
          type("");
        }}
      />
      {id === "" && <Runs key={route} powers={powers} ask={() => powers.ask(route)} none={words.none} />}
      {RUN_ID.test(id) && <Runs key={id} powers={powers} ask={findRun} none={words.noSuchRun} />}
      <p class="problem" role="alert">
        {id !== "" && !RUN_ID.test(id) && words.badLink}
      </p>
    </section>
  );
}

interface RunsProps {
  powers: Powers;
  ask: () => Promise<Reply<ShownRun[]>>;
  none: string;
}

function Runs({ powers, ask, none }: RunsProps): JSX.Element {
  const { value: runs, problem } = usePolled(String(powers.orders), ask);
  if (problem) return <p class="waiting">{adminText().problems[problem]}</p>;
  if (!runs?.length) return <p class="waiting">{runs ? none : text.loading.busy}</p>;
  return (
    <ul class="admin-cards">
      {runs.map((run) => (
        <RunCard key={run.replay} powers={powers} run={run} />
      ))}
    </ul>
  );
}
