import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameId } from "../../../games/ids.ts";
import { GameTabs } from "../../parts/game-tabs.tsx";
import type { Room } from "../room.ts";
import { switchGame } from "../switch-game.ts";

/** The game whose tab was pressed with the focus on it. Each game has a lobby of its own, so this must outlast one. */
let focusedGame: GameId | undefined;

export function GameSwitch({ room, onPickLevel }: { room: Room; onPickLevel: () => void }): JSX.Element {
  useLayoutEffect(() => {
    if (focusedGame === room.kit.id) document.querySelector<HTMLElement>(".game-tabs [aria-pressed=true]")?.focus();
    focusedGame = undefined;
  }, []);
  const choose = (game: GameId): void => {
    focusedGame = document.activeElement?.closest(".game-tabs") ? game : undefined;
    void switchGame(room, game, onPickLevel);
  };
  return <GameTabs chosen={room.kit.id} onChoose={choose} />;
}
