import type { JSX } from "preact";
import type { Room } from "./room.ts";

export function Difficulty({ room, canChoose }: { room: Room; canChoose: boolean }): JSX.Element {
  const { level, difficulty: chosen, difficulties } = room.lobby;
  if (!canChoose)
    return (
      <p class="quiet">
        Difficulty {chosen} of {difficulties}
      </p>
    );
  return (
    <fieldset class="difficulty">
      <legend>Difficulty</legend>
      {Array.from({ length: difficulties }, (_, index) => index + 1).map((difficulty) => (
        <button
          key={difficulty}
          type="button"
          aria-pressed={difficulty === chosen}
          onClick={() => room.command({ type: "pick", level, difficulty })}
        >
          {difficulty}
        </button>
      ))}
    </fieldset>
  );
}
