// What a table of records and a list of runs both say of a run.

import type { JSX } from "preact";
import type { RunListing } from "#shared/net/runs.ts";
import { replayAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { language, text } from "../../text.ts";
import { SEAT_COLOURS } from "../../views/seat-colours.ts";
import { crewLine } from "../parts/crew-line.ts";
import { Glyph } from "../parts/glyph.tsx";
import { PageLink } from "../parts/page-link.tsx";

export function CrewNames({ run }: { run: RunListing }): JSX.Element {
  return (
    <ul class="crew-names">
      {run.crew.map(({ seat, name, bot }, index) => (
        <li key={index} style={{ "--seat": SEAT_COLOURS[seat] }}>
          <bdi>{bot ? text.home.bot(name) : name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** When it was played, and what sets it apart. */
export function RunMarks({ run, isOwn = false }: { run: RunListing; isOwn?: boolean }): JSX.Element {
  const words = lateText().records.table;
  const playedAt = new Date(run.playedAt);
  const isToday = playedAt.toDateString() === new Date().toDateString();
  return (
    <p class="run-marks">
      <time dateTime={run.playedAt}>
        {playedAt.toLocaleString(language, { dateStyle: "medium", timeStyle: isToday ? "short" : undefined })}
      </time>
      {isOwn && <b data-mark="own">{words.own}</b>}
      {run.bots && <b>{words.bots}</b>}
      {run.friendlyStun && <b>{text.roomRules.friendlyStun.name}</b>}
    </p>
  );
}

export function ReplayLink({ run }: { run: RunListing }): JSX.Element {
  return (
    <PageLink
      to={replayAddress(run.replay)}
      class="square"
      label={lateText().records.table.watchRun(crewLine(run.crew))}
    >
      <Glyph name="play" />
    </PageLink>
  );
}
