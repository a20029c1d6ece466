import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../games/ids.ts";
import { loadKit } from "../../games/kits.ts";
import { text } from "../../text.ts";
import { Dialog } from "../parts/dialog.tsx";
import { GameTabs } from "../parts/game-tabs.tsx";
import { LoadFailure } from "../parts/load-failure.tsx";

/** The dialog opens at once, on `game`. Each game's lessons are fetched when they are first shown. */
export function LateHowToPlay({ game, onClose }: { game: GameId; onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState(game);
  const tabs = <GameTabs chosen={shown} onChoose={setShown} />;
  return (
    <Dialog title={text.howTo.title} class="how-to" tabs={tabs} page={shown} onClose={onClose}>
      <Lessons key={shown} game={shown} />
    </Dialog>
  );
}

function Lessons({ game }: { game: GameId }): JSX.Element {
  const [body, setBody] = useState<JSX.Element>();
  useEffect(() => {
    const load = async (): Promise<JSX.Element> => {
      const kit = await loadKit(game);
      const Help = await kit?.loadHelp().catch(() => undefined);
      return kit && Help ? <Help kit={kit} /> : <LoadFailure />;
    };
    void load().then(setBody);
  }, [game]);
  return body ?? <p role="status">{text.loading.busy}</p>;
}
