import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../games/ids.ts";
import { useKit } from "../../games/kits.ts";
import { belongsToPage } from "../../input/keyboard.ts";
import { changeSettings, settings } from "../../settings.ts";
import { text } from "../../text.ts";
import { Face } from "../parts/icon.tsx";

const ARROWS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The choice of game, which the browser remembers. */
export function GameTiles(): JSX.Element {
  useLayoutEffect(() => {
    window.addEventListener("keydown", chooseByArrow);
    return () => window.removeEventListener("keydown", chooseByArrow);
  }, []);
  return (
    <fieldset class="game-tiles" aria-label={text.home.game}>
      {GAME_IDS.map((game) => (
        <button
          key={game}
          type="button"
          aria-pressed={game === settings().game}
          onClick={() => changeSettings({ game })}
        >
          <Emblem game={game} />
          {text.games[game].title}
        </button>
      ))}
    </fieldset>
  );
}

function chooseByArrow(event: KeyboardEvent): void {
  const step = ARROWS[event.code];
  if (!step || belongsToPage(event)) return;
  changeSettings({ game: GAME_IDS.at((GAME_IDS.indexOf(settings().game) + step) % GAME_IDS.length) });
}

/** A player, and what it is after. */
function Emblem({ game }: { game: GameId }): JSX.Element {
  const kit = useKit(game);
  return (
    <span class="emblem">
      {typeof kit === "object" && (
        <>
          <Face kit={kit} seat={GAME_IDS.indexOf(game)} size={52} />
          <kit.result.Trophy size={30} />
        </>
      )}
    </span>
  );
}
