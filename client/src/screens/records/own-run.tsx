import type { JSX } from "preact";
import { hasRecords } from "#shared/games/has-records.ts";
import { formatRunTime, type RunListing } from "#shared/net/runs.ts";
import { GAME_IDS, gameIdFrom } from "../../games/ids.ts";
import { lateText } from "../../late-text.ts";
import { formatNumber, levelText, text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { recordsAddress } from "./addresses.ts";
import { CrewNames, ReplayLink, RunMarks } from "./run-parts.tsx";

export function OwnRun({ run }: { run: RunListing }): JSX.Element {
  const { runs: words, unranked, ofThisLevel } = lateText().records;
  const game = gameIdFrom(run.game) ?? GAME_IDS[0];
  // Only an endless level ranks a round that was not won, and there that is no loss.
  const isLoss = run.outcome !== "won" && (run.unranked === "unfinished" || run.unranked === "takenOver");
  const outcome = run.outcome === "won" || isLoss ? words.outcomes[run.outcome] : words.played;
  return (
    <li>
      <span class="run-game">
        <Glyph name={game} />
        {text.games[game].title}
      </span>
      <div>
        <h2>
          <bdi>{levelText(run.levelName, run.level)}</bdi>
          {run.difficulty > 1 && <small>{` · ${text.picker.difficulty} ${run.difficulty}`}</small>}
        </h2>
        <p>
          <b class={isLoss ? "bad" : "good"}>{outcome}</b>
          {` · ${formatRunTime(run.ticks)} · ${words.points(formatNumber(run.score))}`}
        </p>
        <CrewNames run={run} />
        <RunMarks run={run} />
        {run.unranked && <p class="run-marks">{unranked[run.unranked]}</p>}
      </div>
      <div class="run-links">
        <ReplayLink run={run} />
        {hasRecords(run.level) && run.unranked !== "takenOver" && (
          <PageLink
            to={recordsAddress({ level: run.level, difficulty: run.difficulty })}
            class="square"
            label={ofThisLevel}
          >
            <Glyph name="cup" />
          </PageLink>
        )}
      </div>
    </li>
  );
}
