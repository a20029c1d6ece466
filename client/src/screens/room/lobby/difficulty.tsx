import type { JSX } from "preact";
import { text } from "../../../text.ts";
import type { Room } from "../room.ts";

export function Difficulty({ room }: { room: Room }): JSX.Element {
  const { level, difficulty: chosen, difficulties } = room.lobby;
  if (!room.weLead || room.isClosing) return <p class="quiet">{text.picker.difficultyOf(chosen, difficulties)}</p>;
  return (
    <fieldset class="difficulty">
      <legend>{text.picker.difficulty}</legend>
      {Array.from({ length: difficulties }, (_, index) => index + 1).map((difficulty) => (
        <button
          key={difficulty}
          type="button"
          class="square"
          aria-pressed={difficulty === chosen}
          onClick={() => room.command({ type: "pick", level, difficulty })}
        >
          {difficulty}
        </button>
      ))}
    </fieldset>
  );
}
