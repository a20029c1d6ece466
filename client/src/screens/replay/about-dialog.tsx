import type { JSX } from "preact";
import { type Replay, seatsOf } from "#shared/core/replay.ts";
import { lateText } from "../../late-text.ts";
import { playerIn } from "../../sources/replay-lobby.ts";
import { formatNumber, formatTicks, language, levelText, text } from "../../text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Face } from "../parts/icon.tsx";
import { Tools } from "../parts/tools.tsx";
import type { Room } from "../room/room.ts";
import { ChooseFile } from "./file-page.tsx";
import { KeyHints } from "./playback-bar.tsx";
import { RUN_UP_TICKS } from "./remote-control.ts";
import type { Showing } from "./showing.ts";

/** People may come and go all round long. */
const MAX_NAMES_A_SEAT = 5;

interface AboutProps {
  room: Room;
  showing: Showing;
  onFile: (file: File) => void;
  onClose: () => void;
}

export function AboutDialog({ room, showing: { opened, source, marks }, onFile, onClose }: AboutProps): JSX.Element {
  const { about, files } = lateText().replay;
  const watchFrom = (tick: number): void => {
    source.seek(tick - RUN_UP_TICKS);
    source.play();
    onClose();
  };
  return (
    <Dialog title={about.title} class="about-replay" onClose={onClose}>
      <Facts room={room} replay={opened.replay} />
      {marks.all.length > 0 && <h3 class="label">{lateText().watch.feed.title}</h3>}
      <ol class="replay-list">
        {marks.all.map((mark) => (
          <li key={mark.tick}>
            <button type="button" onClick={() => watchFrom(mark.tick)}>
              <b class={mark.tone === "plain" ? "quiet" : mark.tone}>{formatTicks(mark.tick)}</b> {marks.labelOf(mark)}
            </button>
          </li>
        ))}
      </ol>
      <h3 class="label replay-keys">{about.keys}</h3>
      <KeyHints />
      <div class="actions">
        <ChooseFile label={files.another} onFile={onFile} />
        <Tools game={room.kit.id} />
      </div>
    </Dialog>
  );
}

function Facts({ room: { kit, lobby }, replay }: { room: Room; replay: Replay }): JSX.Element {
  const { about } = lateText().replay;
  const { result, playedAt, takenOverAt, houseRules, level } = replay;
  const labels = [levelText(lobby.levelName, lobby.level), lobby.setName, lobby.author];
  if (level.difficulty > 1) labels.push(`${text.picker.difficulty} ${level.difficulty}`);
  const crew = seatsOf(replay).map((seat) => (
    <span key={seat}>
      <Face kit={kit} seat={seat} size={24} />
      <bdi>{namesIn(replay, seat).join(" → ")}</bdi>
    </span>
  ));
  const facts = [
    [about.level, labels.filter(Boolean).join(" · ")],
    [text.crew.title, crew],
    [about.date, playedAt && new Date(playedAt).toLocaleString(language, { dateStyle: "long", timeStyle: "short" })],
    [about.result, about.resultOf(about.outcomes[result.outcome], formatNumber(result.score))],
    [about.length, formatTicks(result.ticks)],
    [text.roomRules.title, houseRules.friendlyStun && text.roomRules.friendlyStun.name],
    [about.takenOver, takenOverAt !== undefined && formatTicks(takenOverAt)],
  ] as const;
  return (
    <dl class="replay-facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt class="label">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

function namesIn(replay: Replay, seat: number): string[] {
  const ticks = (replay.crew ?? []).filter((entry) => entry.seat === seat).map(({ tick }) => tick);
  const holders = [0, ...ticks.slice(0, MAX_NAMES_A_SEAT)].map((tick) => playerIn(replay, seat, tick));
  return [...new Set(holders.map(({ name, isBot }) => (isBot ? text.home.bot(name) : name)))];
}
