import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import { text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";

interface AddBotProps {
  room: Room;
  class?: string;
  label?: string;
}

export function AddBotButton({ room, class: style, label = text.crew.addBot }: AddBotProps): JSX.Element | null {
  const { players, botRefusals } = room.lobby;
  const [refusalsBefore, setRefusalsBefore] = useState(Infinity);
  if (!room.weLead || players.length >= MAX_SEATS) return null;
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
