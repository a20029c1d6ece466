import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { lateText } from "../../late-text.ts";
import { settings } from "../../settings.ts";
import { shelf } from "../../sources/shelf.ts";
import { forgetNameInTab, savedName, saveName, usualName } from "../../storage.ts";
import { text } from "../../text.ts";
import { useAnswer } from "../lists/answer.ts";
import { Awaited } from "../lists/awaited.tsx";
import { ListPage } from "../lists/list-page.tsx";
import { Glyph } from "../parts/glyph.tsx";
import { OwnRun } from "./own-run.tsx";
import { fetchOwnRuns } from "./own-runs.ts";
import { PlayButton } from "./play-button.tsx";
import "./runs-page.css";

const PAGE_SIZE = 20;

export function RunsPage(): JSX.Element {
  return (
    <ListPage page="runs">
      <OwnName />
      <div class="panel">
        <Runs />
      </div>
      <small>{lateText().records.runs.kept}</small>
    </ListPage>
  );
}

/** Emptying it goes back to the name that was made up. */
function OwnName(): JSX.Element {
  const words = lateText().records.runs;
  const [name, setName] = useState(savedName(0) ?? usualName(0) ?? "");
  const rename = (typed: string): void => {
    setName(typed);
    saveName(0, typed.trim());
    forgetNameInTab(0);
  };
  return (
    <div class="panel own-name">
      <label>
        <span class="label">{text.crew.nameLabels[0]}</span>
        <input
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
          spellcheck={false}
          placeholder={usualName(0) ?? words.madeUp}
          value={name}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      </label>
      <small>{words.aboutName}</small>
    </div>
  );
}

/** A page of runs, and then those that are older, once they are asked for. */
function Runs({ before }: { before?: string }): JSX.Element {
  const words = lateText().records.runs;
  const page = useAnswer(before ?? "", () => fetchOwnRuns(PAGE_SIZE, before));
  const [wantsMore, setWantsMore] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  // The button that asked for them is gone, and had the focus.
  useEffect(() => void (before && list.current?.querySelector("a")?.focus({ preventScroll: true })), [page.value]);
  if (!page.value) return <Awaited answer={page} />;
  const { runs, hasMore } = page.value;
  if (runs.length === 0 && !before) return <NoRuns />;
  return (
    <>
      <ol ref={list} class="own-runs">
        {runs.map((run) => (
          <OwnRun key={run.replay} run={run} />
        ))}
      </ol>
      {wantsMore && <Runs before={runs.at(-1)?.replay} />}
      {hasMore && !wantsMore && (
        <button type="button" onClick={() => setWantsMore(true)}>
          {words.more}
        </button>
      )}
    </>
  );
}

function NoRuns(): JSX.Element {
  const { game } = settings();
  return (
    <div class="empty-list">
      <Glyph name="clock" />
      <p>{lateText().records.runs.empty}</p>
      <PlayButton choice={{ level: shelf.firstUnclearedId(game) }} label={text.games[game].playNow} startsAtOnce />
    </div>
  );
}
