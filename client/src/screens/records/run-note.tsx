// What became of the round that has just ended. Its links open new tabs, so that the seat is kept.

import type { JSX } from "preact";
import { hasRecords } from "#shared/games/has-records.ts";
import type { Lobby } from "#shared/net/protocol.ts";
import { replayAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { recordsAddress } from "./addresses.ts";
import { runLines } from "./run-lines.ts";
import "./run-note.css";

/** Its size never changes, so nothing moves under a finger when the news comes. */
export function RunNote({ lobby }: { lobby: Lobby }): JSX.Element | null {
  const words = lateText().records;
  const { run } = lobby;
  const lines = runLines(run, words);
  if (!lines) return null;
  return (
    <div class="run-note" data-tone={lines.tone}>
      <p role="status">
        <b>{lines.title}</b> <small>{lines.detail}</small>
      </p>
      {run.id && (
        <a
          class="button"
          href={replayAddress(run.id)}
          target="_blank"
          rel="noopener"
          aria-label={words.inNewTab(words.note.watch)}
          title={words.note.watch}
        >
          <Glyph name="play" />
          <span>{words.note.watch}</span>
        </a>
      )}
      {run.status === "saved" && <RecordsLink lobby={lobby} />}
    </div>
  );
}

export function RecordsLink({ lobby: { level, difficulty } }: { lobby: Lobby }): JSX.Element | null {
  if (!hasRecords(level)) return null;
  const words = lateText().records;
  return (
    <a
      class="button square records-link"
      href={recordsAddress({ level, difficulty })}
      target="_blank"
      rel="noopener"
      aria-label={words.inNewTab(words.ofThisLevel)}
      title={words.ofThisLevel}
    >
      <Glyph name="cup" />
    </a>
  );
}
