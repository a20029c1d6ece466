import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { readProgress } from "../../../progress.ts";
import { shelf } from "../../../sources/shelf.ts";
import { text } from "../../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { Room } from "../room.ts";
import { FilterBar } from "./filter-bar.tsx";
import { FreshCaves } from "./fresh-caves.tsx";
import { GroupHeading } from "./group-heading.tsx";
import { LevelCard } from "./level-card.tsx";
import { type Filter, finderFor, groupsOf, passes } from "./search.ts";

/** A host may have thousands, so cards are made this many at a time. */
const PAGE_SIZE = 36;

export function LevelPicker({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const { level: chosenId, difficulty, players } = room.lobby;
  const [levels, setLevels] = useState(shelf.listings);
  const [hasFailed, setFailed] = useState(false);
  const [filter, setFilter] = useState<Filter>({ query: "", setId: "", isOnlyNew: false });
  const [count, setCount] = useState(PAGE_SIZE);
  const load = async (): Promise<void> => {
    setFailed(!(await shelf.refresh()));
    setLevels(shelf.listings);
  };
  useEffect(() => void load(), []);

  const progress = useMemo(readProgress, []);
  const find = useMemo(() => finderFor(levels), [levels]);
  const found = useMemo(() => find(filter.query).filter((level) => passes(level, filter, progress)), [find, filter]);
  const changeFilter = (change: Partial<Filter>): void => {
    setFilter({ ...filter, ...change });
    setCount(PAGE_SIZE);
    document.querySelector(".picker .dialog-body")?.scrollTo(0, 0);
  };
  const pick = (level: string): void => {
    room.command({ type: "pick", level });
    onClose();
  };

  const toolbar = <FilterBar levels={levels} progress={progress} filter={filter} onChange={changeFilter} />;
  return (
    <Dialog title={room.words.pick} class="picker" toolbar={toolbar} onClose={onClose}>
      {hasFailed && (
        <button type="button" onClick={load}>
          {text.caves.failed}
        </button>
      )}
      {filter.query === "" && filter.setId === "" && <FreshCaves room={room} progress={progress} onPick={pick} />}
      {groupsOf(found.slice(0, count)).map((group) => (
        <section key={group[0].id}>
          <GroupHeading first={group[0]} levels={levels} progress={progress} />
          <ul class="cards">
            {group.map((level) => (
              <li key={level.id}>
                <LevelCard
                  level={level}
                  difficulty={difficulty}
                  teamSize={players.length}
                  best={progress.get(level.id)}
                  isChosen={level.id === chosenId}
                  onPick={() => pick(level.id)}
                />
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="quiet" role="status">
        {found.length === 0 && text.caves.noMatch}
      </p>
      {found.length > count && (
        <button type="button" onClick={() => setCount(count + PAGE_SIZE)}>
          {text.caves.more(found.length - count)}
        </button>
      )}
    </Dialog>
  );
}
