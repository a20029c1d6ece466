import type { JSX } from "preact";
import { GAME_IDS, type GameId } from "../../games/ids.ts";
import { text } from "../../text.ts";
import { Glyph } from "./glyph.tsx";

interface GameTabsProps {
  chosen: GameId;
  onChoose: (game: GameId) => void;
}

export function GameTabs({ chosen, onChoose }: GameTabsProps): JSX.Element {
  return (
    <fieldset class="game-tabs" aria-label={text.home.game}>
      {GAME_IDS.map((game) => (
        <button
          key={game}
          type="button"
          aria-pressed={game === chosen}
          onClick={() => game !== chosen && onChoose(game)}
        >
          <Glyph name={game} />
          {text.games[game].title}
        </button>
      ))}
    </fieldset>
  );
}
