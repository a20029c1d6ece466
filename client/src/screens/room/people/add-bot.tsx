import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";

interface AddBotProps {
  room: Room;
  class?: string;
  label?: string;
}

export function AddBotButton({ room, class: style, label = text.crew.addBot }: AddBotProps): JSX.Element | null {
  const { players, maxSeats, botRefusals } = room.lobby;
  const [refusalsBefore, setRefusalsBefore] = useState(Infinity);
  if (!room.weLead || players.length >= maxSeats) return null;
  const add = (): void => {
    setRefusalsBefore(botRefusals);
    room.command({ type: "addBot" });
  };
  return (
    <>
      <button type="button" class={style} onClick={add}>
        <Glyph name="plus" />
        {label}
      </button>
      {botRefusals > refusalsBefore && (
        <span class="problem" role="alert">
          {text.crew.noBotToSpare}
        </span>
      )}
    </>
  );
}
