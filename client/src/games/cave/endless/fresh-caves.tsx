// The top of the picker: the caves that the server makes.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyDateOf } from "#shared/games/cave/generator/ids.ts";
import type { Progress } from "../../../progress.ts";
import { StarRow } from "../../../screens/parts/star-row.tsx";
import { Thumbnail } from "../../../screens/parts/thumbnail.tsx";
import type { Room } from "../../../screens/room/room.ts";
import { shelf } from "../../../sources/shelf.ts";
import { starsOf } from "../../../stars.ts";
import { formatTime, language, levelText, text } from "../../../text.ts";
import { type CaveOrder, diggersOf, endlessWish, useCaveOrder } from "./cave-order.ts";
import { OrderStatus } from "./order-status.tsx";

interface FreshCavesProps {
  room: Room;
  progress: Progress;
  onPick: (id: string) => void;
}

export function FreshCaves({ room, progress, onPick }: FreshCavesProps): JSX.Element {
  const order = useCaveOrder(onPick);
  return (
    <div class="fresh-caves">
      <DailyCave progress={progress} chosenId={room.lobby.level} onClick={() => order.place("daily")} />
      <Endless room={room} order={order} />
      <OrderStatus order={order} />
    </div>
  );
}

interface DailyCaveProps {
  progress: Progress;
  chosenId: string;
  onClick: () => void;
}

/** The server knows what day it is. Until it has said, or if it cannot, the card only says what it is for. */
function DailyCave({ progress, chosenId, onClick }: DailyCaveProps): JSX.Element {
  const [id, setId] = useState("");
  useEffect(() => void shelf.order("daily").then(setId, () => {}), []);
  const [level, date] = [shelf.levels.get(id), dailyDateOf(id)];
  return (
    <button type="button" class="daily" aria-pressed={id === chosenId} onClick={onClick}>
      {level ? <Thumbnail id={id} difficulty={1} /> : <span class="thumbnail" />}
      <span>
        <b>{text.endless.daily}</b>
        <small>{level && date ? `${levelText(level.name)} · ${formatDay(date)}` : text.endless.aboutDaily}</small>
        {level?.par && (
          <small class="card-line">
            <StarRow stars={starsOf(progress.get(id), { par: level.par, hasLives: true })} />
            {text.stars.par(formatTime(level.par))}
          </small>
        )}
      </span>
    </button>
  );
}

function Endless({ room, order }: { room: Room; order: CaveOrder }): JSX.Element {
  const words = text.endless;
  return (
    <fieldset class="endless">
      <legend>
        <b>{words.title}</b> <small>{words.about(diggersOf(room))}</small>
      </legend>
      {words.difficulties.map((name, index) => (
        <button key={name} type="button" onClick={() => order.place(endlessWish(room, index + 1))}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(language, { month: "short", day: "numeric", timeZone: "UTC" });
}
