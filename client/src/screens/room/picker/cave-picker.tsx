import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import { bestScores } from "../../../progress.ts";
import { shelf } from "../../../sources/shelf.ts";
import { isolated, text } from "../../../text.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { Room } from "../room.ts";
import { CaveCard } from "./cave-card.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { type Filter, finderFor, groupsOf, passes } from "./search.ts";

/** A host may have thousands, so cards are made this many at a time. */
const PAGE_SIZE = 36;

export function CavePicker({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const { level: chosenId, difficulty } = room.lobby;
  const [levels, setLevels] = useState(shelf.listings);
  const [hasFailed, setFailed] = useState(false);
  const [filter, setFilter] = useState<Filter>({ query: "", setId: "", isOnlyNew: false });
  const [count, setCount] = useState(PAGE_SIZE);
  const load = async (): Promise<void> => {
    setFailed(!(await shelf.refresh()));
    setLevels(shelf.listings);
  };
  useEffect(() => void load(), []);

  const scores = useMemo(bestScores, []);
  const find = useMemo(() => finderFor(levels), [levels]);
  const found = useMemo(() => find(filter.query).filter((level) => passes(level, filter, scores)), [find, filter]);
  const changeFilter = (change: Partial<Filter>): void => {
    setFilter({ ...filter, ...change });
    setCount(PAGE_SIZE);
    document.querySelector(".picker .dialog-body")?.scrollTo(0, 0);
  };
  const pick = (level: string): void => {
    room.command({ type: "pick", level });
    onClose();
  };

  const toolbar = <FilterBar levels={levels} scores={scores} filter={filter} onChange={changeFilter} />;
  return (
    <Dialog title={text.caves.pick} class="picker" toolbar={toolbar} onClose={onClose}>
      {hasFailed && (
        <button type="button" onClick={load}>
          {text.caves.failed}
        </button>
      )}
      {groupsOf(found.slice(0, count)).map((group) => (
        <section key={group[0].id}>
          <SetHeading set={group[0].set} levels={levels} />
          <ul class="cards">
            {group.map((level) => (
              <li key={level.id}>
                <CaveCard
                  level={level}
                  difficulty={difficulty}
                  best={scores.get(level.id)}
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

function SetHeading({ set, levels }: { set: LevelListing["set"]; levels: readonly LevelListing[] }): JSX.Element {
  const playable = useMemo(() => levels.filter((level) => level.set?.id === set?.id).length, [levels, set]);
  return (
    <>
      <h3>{set ? text.caves.credit(isolated(set.name), set.author && isolated(set.author)) : text.caves.loose}</h3>
      {set && playable < set.size && <p class="quiet">{text.caves.partOfSet(playable, set.size)}</p>}
    </>
  );
}
