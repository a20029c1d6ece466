import type { JSX } from "preact";
import type { RunListing } from "#shared/net/runs.ts";
import { GAME_IDS, gameIdFrom } from "../../games/ids.ts";
import { lateText } from "../../late-text.ts";
import { levelText } from "../../text.ts";
import { crewLine } from "../parts/crew-line.ts";
import { Glyph } from "../parts/glyph.tsx";
import type { Choice } from "./choice.ts";

const MAX_LEVELS_SHOWN = 6;

interface LatestRecordsProps {
  /** The newest first. */
  runs: readonly RunListing[];
  onChoose: (choice: Choice) => void;
}

/** The levels on which a first place has lately changed hands. */
export function LatestRecords({ runs, onChoose }: LatestRecordsProps): JSX.Element | null {
  if (runs.length === 0) return null;
  const newest = runs.filter((run) => run === runs.find(({ level }) => level === run.level));
  const show = ({ level, difficulty }: RunListing): void => {
    onChoose({ level, difficulty, players: undefined, peopleOnly: false });
    window.scrollTo(0, 0);
  };
  return (
    <section class="latest-records">
      <h2 class="label">{lateText().records.choice.latest}</h2>
      {newest.slice(0, MAX_LEVELS_SHOWN).map((run) => (
        <button key={run.replay} type="button" onClick={() => show(run)}>
          <Glyph name={gameIdFrom(run.game) ?? GAME_IDS[0]} />
          <span>
            <bdi>{levelText(run.levelName, run.level)}</bdi>
            <small>{crewLine(run.crew)}</small>
          </span>
        </button>
      ))}
    </section>
  );
}
