import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { LevelSet } from "#shared/core/level.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { formatTime } from "./format-time.ts";
import type { Room } from "./room.ts";

export function CavePicker({ room }: { room: Room }): JSX.Element {
  const [levels, setLevels] = useState<readonly LevelListing[] | "failed">([]);
  const load = (): void => void room.listLevels().then(setLevels, () => setLevels("failed"));
  useEffect(load, []);

  return (
    <section>
      <h2>Pick a cave</h2>
      {levels === "failed" ? (
        <button type="button" onClick={load}>
          The caves did not load. Try again
        </button>
      ) : (
        groupsOf(levels).map((group) =>
          group[0].set ? (
            <CaveSet key={group[0].id} room={room} set={group[0].set} levels={group} />
          ) : (
            <CaveList key={group[0].id} room={room} levels={group} />
          ),
        )
      )}
    </section>
  );
}

interface ListProps {
  room: Room;
  levels: readonly LevelListing[];
}

/** Its caves are drawn only while it is open, because a host may have thousands. */
function CaveSet({ room, set, levels }: ListProps & { set: LevelSet }): JSX.Element {
  const [isOpen, setOpen] = useState(levels.some(({ id }) => id === room.lobby.level));
  const count = levels.length < set.size ? `${levels.length} of ${set.size}` : set.size;
  return (
    <details class="cave-set" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{set.name}</bdi>
        <small>
          <bdi>{set.author ? `by ${set.author}` : levels[0].id.replace(/\/\d+$/, "")} · </bdi>
          {count} {set.size === 1 ? "cave" : "caves"}
        </small>
      </summary>
      {isOpen && <CaveList room={room} levels={levels} />}
      {isOpen && levels.length < set.size && <p class="quiet">The others need things that Cavemates does not have.</p>}
    </details>
  );
}

function CaveList({ room, levels }: ListProps): JSX.Element {
  return (
    <ul class="caves">
      {levels.map((level) => (
        <li key={level.id}>
          <button
            type="button"
            aria-pressed={level.id === room.lobby.level}
            onClick={() => room.command({ type: "pick", level: level.id })}
          >
            <bdi>{level.name}</bdi>
            <small>{describe(level, room.lobby.difficulty)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Runs of levels that are in one set, or in none. */
function groupsOf(levels: readonly LevelListing[]): LevelListing[][] {
  const groups: LevelListing[][] = [];
  levels.forEach((level, index) => {
    if (index === 0 || level.set?.id !== levels[index - 1].set?.id) groups.push([]);
    groups[groups.length - 1].push(level);
  });
  return groups;
}

function describe({ difficulties, set, players: { min, max } }: LevelListing, difficulty: number): string {
  const { quota, time } = difficulties[difficulty - 1] ?? difficulties[0];
  const team = min === 1 && max === MAX_SEATS ? "" : `for ${min === max ? min : `${min}–${max}`} · `;
  // In an imported cave, a quota of 0 or less counts back from all that there are.
  const count = set && quota <= 0 ? `all${quota < 0 ? ` but ${-quota}` : ""}` : quota;
  return `${team}${count} ${Math.abs(quota) === 1 ? "diamond" : "diamonds"} · ${formatTime(Math.max(0, time))}`;
}
