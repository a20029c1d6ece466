import type { JSX } from "preact";
import { text } from "../../../text.ts";
import { CommandButton } from "../command-button.tsx";
import { AddBotButton } from "../people/add-bot.tsx";
import type { Room } from "../room.ts";

/** One line beside the game, on whatever matters most at this screen right now. */
export function Banner({ room }: { room: Room }): JSX.Element {
  const { phase, countdown } = room.lobby;
  const line = room.kit.useLine(room);
  return (
    <div class="banner" role="status">
      {line && (phase === "playing" || countdown > 0) && (
        <p class={line.tone}>
          {line.text}
          {line.offersRetry && <CommandButton room={room} type="start" label={text.room.retry} hotkey="KeyR" />}
          {line.offersBot && <AddBotButton room={room} label={text.room.shortTeam.add} />}
        </p>
      )}
    </div>
  );
}
