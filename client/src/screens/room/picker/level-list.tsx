import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import type { Kit } from "../../../games/kit.ts";
import { LEVEL_MAKERS } from "../../../games/level-makers.ts";
import type { Progress } from "../../../progress.ts";
import { text } from "../../../text.ts";
import type { Room } from "../room.ts";
import { GroupHeading } from "./group-heading.tsx";
import { LevelCard } from "./level-card.tsx";
import { type Filter, finderFor, groupsOf, passes } from "./search.ts";

/** A host may have thousands, so cards are made this many at a time. */
const PAGE_SIZE = 36;

interface LevelListProps {
  room: Room;
  /** Of the game that is shown, which need not be the room's. */
  kit: Kit;
  levels: readonly LevelListing[];
  progress: Progress;
  filter: Filter;
  onPick: (levelId: string) => void;
}

export function LevelList({ room, kit, levels, progress, filter, onPick }: LevelListProps): JSX.Element {
  const { level: chosenId, difficulty, players, line } = room.lobby;
  const [count, setCount] = useState(PAGE_SIZE);
  useLayoutEffect(() => setCount(PAGE_SIZE), [filter]);
  const find = useMemo(() => finderFor(levels), [levels]);
  const found = useMemo(
    () => find(filter.query).filter((level) => passes(level, filter, progress, kit)),
    [find, filter],
  );
  const maker = LEVEL_MAKERS[kit.id];
  const words = text.games[kit.id];
  const { maxSeats } = kit.engine;
  const isBrowsing = filter.query === "" && filter.setId === "";
  const people = players.filter(({ isBot }) => !isBot).length + line.length;
  return (
    <>
      {people > maxSeats ? (
        <p class="turns">{text.picker.turns(maxSeats, people)}</p>
      ) : (
        <p class="quiet about-game">{text.picker.team(words.players(`1–${maxSeats}`))}</p>
      )}
      {isBrowsing && maker && <maker.Offer room={room} progress={progress} onPick={onPick} />}
      {groupsOf(found.slice(0, count)).map((group) => (
        <section key={group[0].id}>
          <GroupHeading kit={kit} first={group[0]} levels={levels} progress={progress} />
          <ul class="cards">
            {group.map((level) => (
              <li key={level.id}>
                <LevelCard
                  kit={kit}
                  level={level}
                  difficulty={difficulty}
                  teamSize={players.length + line.length}
                  best={progress.get(level.id)}
                  isChosen={level.id === chosenId}
                  onPick={() => onPick(level.id)}
                />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="quiet" role="status">
        {found.length === 0 && words.noMatch}
      </p>
      {found.length > count && (
        <button type="button" onClick={() => setCount(count + PAGE_SIZE)}>
          {text.picker.more(found.length - count)}
        </button>
      )}
    </>
  );
}
