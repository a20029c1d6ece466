import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import { text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import type { Room } from "../room.ts";

export function AddBotButton({ room, class: style }: { room: Room; class?: string }): JSX.Element | null {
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
        {text.crew.addBot}
      </button>
      {botRefusals > refusalsBefore && (
        <p class="problem" role="alert">
          {text.crew.noBotToSpare}
        </p>
      )}
    </>
  );
}
