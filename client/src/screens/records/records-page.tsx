import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_RUNS_A_PAGE, type RunListing } from "#shared/net/runs.ts";
import { api } from "../../api.ts";
import { gameIdFrom } from "../../games/ids.ts";
import { settings } from "../../settings.ts";
import { shelf } from "../../sources/shelf.ts";
import { useAnswer } from "../lists/answer.ts";
import { Awaited } from "../lists/awaited.tsx";
import { ListPage } from "../lists/list-page.tsx";
import { recordsAddress } from "./addresses.ts";
import { type Choice, choiceIn } from "./choice.ts";
import { LatestRecords } from "./latest-records.tsx";
import { firstLevelOf, LevelChooser } from "./level-chooser.tsx";
import { LevelRecords } from "./level-records.tsx";
import { fetchOwnRuns } from "./own-runs.ts";
import "./records-page.css";

export function RecordsPage(): JSX.Element {
  const opening = useAnswer("opening", async () => {
    const [latest] = await Promise.all([api<RunListing[]>("replays").catch(() => []), shelf.refresh()]);
    return latest;
  });
  return (
    <ListPage page="records">
      {opening.value ? <Records latest={opening.value} /> : <Awaited answer={opening} />}
    </ListPage>
  );
}

function Records({ latest }: { latest: readonly RunListing[] }): JSX.Element {
  const [choice, setChoice] = useState(() => firstChoice(latest));
  const today = useAnswer("daily", () => shelf.order("daily"));
  const todaysId = today.value;
  const ownRuns = useAnswer("own", () => fetchOwnRuns(MAX_RUNS_A_PAGE)).value?.runs;
  const choose = (change: Partial<Choice>): void => {
    const next = { ...choice, ...change };
    history.replaceState(history.state, "", recordsAddress(next));
    setChoice(next);
    if (today.problem) today.askAgain();
  };
  const levelId = choice.level === "daily" ? (todaysId ?? "daily") : choice.level;
  return (
    <div class="records">
      <LevelChooser levelId={levelId} todaysId={todaysId} onChoose={(level) => choose({ level })} />
      <LevelRecords choice={choice} ownRuns={ownRuns ?? []} onChoose={choose} />
      <LatestRecords runs={latest} onChoose={choose} />
    </div>
  );
}

/** An address that names no level or game opens where a record was last set. */
function firstChoice([newest]: readonly RunListing[]): Choice {
  const query = new URLSearchParams(location.search);
  const [choice, game] = [choiceIn(query), gameIdFrom(query.get("game"))];
  if (choice.level) return choice;
  if (newest && !game) return { ...choice, level: newest.level, difficulty: newest.difficulty };
  return { ...choice, level: firstLevelOf(game ?? settings().game) ?? "daily" };
}
