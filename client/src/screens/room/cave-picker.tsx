import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { api } from "../../api.ts";
import { formatTime } from "./format-time.ts";
import type { Room } from "./room.ts";

export function CavePicker({ room }: { room: Room }): JSX.Element {
  const [levels, setLevels] = useState<readonly LevelListing[] | "failed">([]);
  const load = (): void => void api<LevelListing[]>("levels").then(setLevels, () => setLevels("failed"));
  useEffect(load, []);

  return (
    <section>
      <h2>Pick a cave</h2>
      {levels === "failed" ? (
        <button type="button" onClick={load}>
          The caves did not load. Try again
        </button>
      ) : (
        <ul class="caves">
          {levels.map((level) => (
            <li key={level.id}>
              <button
                type="button"
                aria-pressed={level.id === room.lobby.level}
                onClick={() => room.command({ type: "pick", level: level.id })}
              >
                <bdi>{level.name}</bdi>
                <small>{describe(level)}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function describe({ quota, time, players: { min, max } }: LevelListing): string {
  const team = min === 1 && max === MAX_SEATS ? "" : `for ${min === max ? min : `${min}–${max}`} · `;
  return `${team}${quota} ${quota === 1 ? "diamond" : "diamonds"} · ${formatTime(time)}`;
}
