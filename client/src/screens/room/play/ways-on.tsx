import type { ComponentChildren, JSX } from "preact";
import { SERVER_URL } from "../../../address.ts";
import { GAME_IDS } from "../../../games/ids.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { extras } from "../../../load-extras.ts";
import { text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import { PageLink } from "../../parts/page-link.tsx";
import { CommandButton, PickLevelButton } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { switchGame } from "../switch-game.ts";
import { WaitingForLeader } from "../waiting-for-leader.tsx";
import { WayBack } from "../way-back.tsx";

interface WaysOnProps {
  room: Room;
  isWon: boolean;
  /** No level follows the one that was won. */
  isAllDone: boolean;
  onPickLevel: () => void;
  /** Stays in sight above the buttons. */
  children?: ComponentChildren;
}

/** The foot of the result: more of the same, and then all the other places to go. */
export function WaysOn({ room, isWon, isAllDone, onPickLevel, children }: WaysOnProps): JSX.Element {
  const { kit, lobby, words } = room;
  const weChoose = room.weLead && !room.isClosing;
  const origin = kit.originOf?.(lobby.level);
  const hasNoEnd = origin !== undefined && !origin.lastWords;
  const maker = weChoose && hasNoEnd && extras?.LEVEL_MAKERS[kit.id];
  const otherGames = GAME_IDS.filter((game) => game !== kit.id);
  const quit = <PageLink to={SERVER_URL}>{text.room.quit}</PageLink>;
  const hasNext = isWon && lobby.hasNextLevel;
  const isAgainMain = !isWon || !(hasNext || hasNoEnd || isAllDone);
  // R works whichever key the button shows.
  useHotkey(isAgainMain && !room.isClosing ? "KeyR" : undefined, room.retry);
  return (
    <div class="card-foot">
      {children}
      <div class="actions">
        {maker && <maker.Another room={room} isMain={isWon} />}
        {isAllDone && <PickLevelButton room={room} isMain onClick={onPickLevel} />}
        {hasNext && <CommandButton room={room} type="next" label={words.next} hotkey="Space" />}
        <CommandButton room={room} type="start" label={words.again} hotkey={isAgainMain ? "Space" : "KeyR"} />
        <WayBack code={room.source.links?.code} level={lobby.level} />
        {!weChoose && quit}
      </div>
      {weChoose && (
        <div class="actions elsewhere">
          {!isAllDone && <PickLevelButton room={room} onClick={onPickLevel} />}
          {otherGames.map((game) => (
            <button key={game} type="button" onClick={() => switchGame(room, game, onPickLevel)}>
              <Glyph name={game} />
              {text.games[game].title}
            </button>
          ))}
          {quit}
        </div>
      )}
      <WaitingForLeader room={room} to="goOn" />
    </div>
  );
}
