import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isCaveId, PUBLISHED_GAMES } from "#shared/net/caves.ts";
import { isServerRefusal } from "../../../api.ts";
import type { GameId } from "../../../games/ids.ts";
import { useKit } from "../../../games/kits.ts";
import { type Problem, problemText } from "../../../problem.ts";
import { readProgress } from "../../../progress.ts";
import { shelf } from "../../../sources/shelf.ts";
import { text } from "../../../text.ts";
import { GalleryPicker, type ShelfName, ShelfTabs } from "../../gallery/gallery-picker.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { GameTabs } from "../../parts/game-tabs.tsx";
import { LoadFailure } from "../../parts/load-failure.tsx";
import type { Room } from "../room.ts";
import { FilterBar } from "./filter-bar.tsx";
import { LevelList } from "./level-list.tsx";
import { NO_FILTER } from "./search.ts";

/** Shows one game at a time. To pick a level of another game is to switch the room to it. */
export function LevelPicker({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const [game, setGame] = useState(room.kit.id);
  const [listings, setListings] = useState(shelf.listings);
  const [problem, setProblem] = useState<Problem>();
  const [filter, setFilter] = useState(NO_FILTER);
  const [shelfName, setShelfName] = useState<ShelfName>(isCaveId(room.lobby.level) ? "players" : "own");
  const load = async (): Promise<void> => {
    setProblem(await shelf.refresh());
    setListings(shelf.listings);
  };
  useEffect(() => void load(), []);

  const kit = useKit(game);
  const progress = useMemo(readProgress, []);
  const levels = useMemo(() => listings.filter((level) => level.game === game), [listings, game]);
  const show = (other: GameId): void => {
    setGame(other);
    setFilter({ ...filter, setId: "" });
  };
  const pick = (level: string): void => {
    room.command({ type: "pick", level });
    onClose();
  };

  const hasGallery = PUBLISHED_GAMES.some((each) => each === game);
  const isGallery = hasGallery && shelfName === "players";
  const shelves = hasGallery && <ShelfTabs chosen={shelfName} onChoose={setShelfName} />;
  const shown = typeof kit === "object" && !isGallery && { kit, levels, progress, filter };
  return (
    <Dialog
      title={text.games[game].pick}
      class="picker"
      tabs={<GameTabs chosen={game} onChoose={show} />}
      toolbar={
        shown ? (
          <FilterBar {...shown} onChange={(change) => setFilter({ ...filter, ...change })}>
            {shelves}
          </FilterBar>
        ) : (
          <div class="filters">{shelves}</div>
        )
      }
      page={filter}
      onClose={onClose}
    >
      {problem && isServerRefusal(problem) && (
        <p class="problem" role="alert">
          {problemText(problem)}
        </p>
      )}
      {problem && (
        <button type="button" onClick={load}>
          {text.picker.failed}
        </button>
      )}
      {shown && <LevelList {...shown} room={room} onPick={pick} />}
      {isGallery && <GalleryPicker key={game} game={game} chosenId={room.lobby.level} onPick={pick} />}
      {kit === "failed" && <LoadFailure />}
      {!kit && <p role="status">{text.loading.busy}</p>}
    </Dialog>
  );
}
